import type { Piece } from '@sandtable/engine';
import { add, type Length, type Point, routeEnd, subtract } from '@sandtable/geometry';
import type { Pointer } from '../renderer/pointer.ts';
import {
  type Draft,
  dragGroup,
  dragLinked,
  dragMember,
  type FormationOffer,
  ghostAt,
  movesGroup,
  nearestMember,
  type Paces,
  pacesFrom,
  planDraft,
  redraft,
} from './draft.ts';
import { actionsOf, type Intent } from './offers.ts';
import type { Plan, Referee } from './plan.ts';

/** A hold on a group: what it becomes as the pointer goes to a point. */
export type GroupGrip = (at: Point, pull: Length) => Draft;

function pacesFor({ decision, armed }: Intent, offer: FormationOffer): Paces {
  return armed.includes(offer) ? [offer] : pacesFrom(offer, decision.offers);
}

/** Takes hold of a group by the member that stands at a point. */
export function gripGroup(intent: Intent, offer: FormationOffer, pressed: Point): GroupGrip {
  const places = offer.input.march?.from ?? [];
  const lead = nearestMember(places, pressed);
  const offset = subtract(places[lead] ?? pressed, pressed);
  return (at, pull) => dragGroup(pacesFor(intent, offer), lead, add(at, offset), pull);
}

/** Takes hold of the ghost at a point, if there is one: alone, or with all that are linked to it. */
export function gripGhost(draft: Draft, press: Pointer): GroupGrip | undefined {
  const lead = ghostAt(draft, press);
  if (lead === undefined) return undefined;
  const offset = subtract(routeEnd(draft.routes[lead] ?? [press.at]), press.at);
  return (at, pull) => (press.continues ? dragLinked : dragMember)(draft, lead, add(at, offset), pull);
}

/** A group that follows the pointer with no button held is led from its middle or, if it is to part, from its near side. */
export function aimGroup({ state }: Referee, offer: FormationOffer, at: Point): Draft {
  const { march, cohesion } = offer.input;
  const middle = state.pieces[offer.piece ?? '']?.at ?? at;
  return dragGroup([offer], nearestMember(march?.from ?? [], cohesion.groups === 1 ? middle : at), at, 0);
}

/** What clicking a piece makes of a draft: a move against it, if the group has such an offer. */
export function planAgainst(
  referee: Referee,
  { decision }: Intent,
  draft: Draft,
  piece: Piece,
): Plan | undefined {
  const offer = actionsOf(decision, draft.paces[0].piece)
    .filter(movesGroup)
    .find(({ input }) => input.targets);
  const isEnemy = piece.seat !== null && piece.seat !== decision.seat;
  return offer && isEnemy ? planDraft(referee, redraft(draft, offer), { target: piece.id }) : undefined;
}
