// What the pointer's place means, given what is in the hand.
import type { Offer, Piece } from '@sandtable/engine';
import { distanceTo, type Point } from '@sandtable/geometry';
import { type Pointer, pullOf } from '../renderer/pointer.ts';
import { movesGroup, planDraft } from './draft.ts';
import { aimGroup, planAgainst } from './group-grip.ts';
import { dragOffer, type Intent, targetOffer } from './offers.ts';
import { type Plan, planChoice, planPoint, planTarget, type Referee } from './plan.ts';
import { planBlock } from './plan-block.ts';
import { planContact } from './plan-contact.ts';
import type { Selection } from './selection.ts';
import { type Handle, turnToward } from './turning.ts';

export interface Aim {
  readonly referee: Referee;
  readonly selection: Selection;
  readonly intent: Intent;
  readonly pointer: Pointer;
}

/** Bringing an offer's piece to a point. */
export function planRoute({ referee, selection, pointer }: Aim, offer: Offer, at: Point): Plan {
  const pull = pullOf(pointer);
  if (movesGroup(offer))
    return planDraft(referee, aimGroup(referee, offer, at), { switchedOn: selection.switchedOn.value });
  if (offer.input.kind === 'manoeuvre' && offer.input.endsInContact)
    return planContact(referee, offer, offer.input, selection.corners.value, at, pull);
  return (
    planBlock(referee, offer, { at, turn: selection.turned.value }, pull) ??
    planPoint(referee, offer, selection.corners.value, at, pull)
  );
}

export function planTurn({ referee, pointer }: Aim, { offer, block }: Handle): Plan | undefined {
  const turn = turnToward(block, pointer.at, pointer.exact ?? false);
  return planBlock(referee, offer, { at: block.at, turn }, 0);
}

/** `piece` is the one under the pointer, and `held` the offer in the hand. */
export function planClick(aim: Aim, piece: Piece | undefined, held: Offer | undefined): Plan | undefined {
  const { referee, selection, intent, pointer } = aim;
  const draft = selection.draft.value;
  if (draft) return piece && planAgainst(referee, intent, draft, piece);
  // While a crew is set down, the models that already stand there can still be picked up.
  const picksUp = piece?.at && intent.armed.length === 0 && dragOffer(intent, piece.id);
  if (held && !picksUp) return planRoute(aim, held, pointer.at);

  const aimed = piece && targetOffer(intent, piece);
  if (aimed) return planTarget(referee, aimed, piece, selection.switchedOn.value);
  const choice = (intent.armed.length > 0 ? intent.armed : intent.decision.offers).find(
    ({ input }) => input.kind === 'choose' && input.shape && distanceTo(input.shape, pointer.at) <= 0,
  );
  return choice && planChoice(referee, choice);
}
