import type { Decision, GameState, Offer, Piece, PieceId, RuleId } from '@sandtable/engine';

/** What the player has said so far, short of a command. */
export interface Intent {
  readonly decision: Decision;
  /** The piece whose actions are to hand. */
  readonly acting: PieceId | undefined;
  /** The offers behind the button that was pressed. They alone answer to the pointer. */
  readonly armed: readonly Offer[];
}

function isAvailable(offer: Offer): boolean {
  return !offer.unavailable;
}

export function hasRoute({ input }: Offer): boolean {
  return input.kind === 'path' || input.kind === 'flip';
}

/** Whether it takes a block to a place, where it may be turned. */
export function movesBlock({ input }: Offer): boolean {
  return input.kind === 'station' || (input.kind === 'manoeuvre' && !input.endsInContact);
}

/** Placing a bare point, with no base, aims at the ground and moves nothing. */
export function movesPiece(offer: Offer): boolean {
  const { input } = offer;
  return input.kind === 'place' ? input.radius > 0 : 'constraints' in input;
}

export function actionsOf(decision: Decision, piece: PieceId | undefined): Offer[] {
  return decision.offers.filter((offer) => offer.role === 'action' && offer.piece === piece);
}

export function piecesThatCanAct({ decision, armed }: Intent): Set<PieceId> {
  const offers = armed.length > 0 ? armed : decision.offers.filter(({ role }) => role === 'action');
  return new Set(offers.filter(isAvailable).flatMap(({ piece }) => piece ?? []));
}

/** The offers that a click on the table can take. */
export function offersToHand({ decision, acting, armed }: Intent): readonly Offer[] {
  return armed.length > 0 ? armed : actionsOf(decision, acting);
}

/** What dragging a piece means. It is an unavailable offer if there is nothing better, for its reason. */
export function dragOffer(intent: Intent, piece: PieceId): Offer | undefined {
  const actions = intent.decision.offers.filter(({ role }) => role === 'action');
  const offers = [...offersToHand(intent), ...actions].filter(
    (offer) => movesPiece(offer) && (offer.piece === piece || offer.handle === piece),
  );
  return offers.find(isAvailable) ?? offers[0];
}

/** What clicking a piece means: the first offer that may target it or, failing that, one that says why not. */
export function targetOffer(intent: Intent, piece: Piece): Offer | undefined {
  const offers = offersToHand(intent);
  const listing = offers.flatMap((offer) => {
    const target = offer.input.kind === 'pick' && offer.input.targets.find((each) => each.piece === piece.id);
    return target ? { offer, target } : [];
  });
  const legal = listing.find(({ offer, target }) => isAvailable(offer) && !target.unavailable);
  const isEnemy = piece.seat !== null && piece.seat !== intent.decision.seat;
  const aimed = offers.find(
    (offer) => isEnemy && isAvailable(offer) && offer.input.kind === 'place' && !movesPiece(offer),
  );
  return legal?.offer ?? aimed ?? listing.find(({ offer }) => isAvailable(offer))?.offer ?? listing[0]?.offer;
}

/** The offer that follows the pointer with no button held: the one that was armed, or a piece to be set down. */
export function heldOffer(intent: Intent, isOnTable: (piece: PieceId) => boolean): Offer | undefined {
  const [offer, other] = offersToHand(intent).filter(isAvailable);
  if (!offer || other || !('constraints' in offer.input)) return undefined;
  return intent.armed.length > 0 || (offer.piece && !isOnTable(offer.piece)) ? offer : undefined;
}

/** The offer whose extras are on show. */
export function offerWithOptions(intent: Intent): Offer | undefined {
  return offersToHand(intent).find((offer) => isAvailable(offer) && offer.options?.length);
}

export function legalTargets(intent: Intent): Set<PieceId> {
  const targets = offersToHand(intent)
    .filter(isAvailable)
    .flatMap(({ input }) => (input.kind === 'pick' ? input.targets : []));
  return new Set(targets.filter(({ unavailable }) => !unavailable).map(({ piece }) => piece));
}

/** The words of `calls` for each piece with a legal target for an action of one of its rules. */
export function openingsOf(
  { offers }: Decision,
  calls: Readonly<Record<RuleId, string>> = {},
): Map<PieceId, string> {
  const openings = new Map<PieceId, string>();
  for (const { rule, piece, input, unavailable } of offers) {
    const call = calls[rule];
    if (!call || !piece || unavailable || input.kind !== 'pick') continue;
    if (input.targets.some((target) => !target.unavailable)) openings.set(piece, call);
  }
  return openings;
}

/**
 * What the pressed button is waiting to have clicked or dragged. With none pressed it is the blocks that can act or be
 * acted on, since a token's badge may lie on the very middle of one.
 */
export function soughtPieces({ pieces }: GameState, intent: Intent): Set<PieceId> {
  if (intent.armed.length === 0) {
    const inPlay = [...piecesThatCanAct(intent), ...legalTargets(intent)];
    return new Set(inPlay.filter((id) => pieces[id]?.footprint));
  }
  const movable = intent.armed.filter(movesPiece).flatMap(({ piece }) => piece ?? []);
  return new Set([...movable, ...legalTargets(intent)]);
}
