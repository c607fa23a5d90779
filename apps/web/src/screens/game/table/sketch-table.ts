import { type Constraint, type Mark, type Offer, SEATS } from '@sandtable/engine';
import type { GameController } from '../../../controller/game-controller.ts';
import { offersToHand } from '../../../controller/offers.ts';
import { sketchLinks } from '../../../gestures/formation/draw.ts';
import { gestureOf } from '../../../gestures/index.ts';
import { combine, type TableMarkup } from '../../../renderer/markup.ts';
import { sketchCorrection } from './sketch-correction.ts';
import { sketchGesture, sketchRuler } from './sketch-gesture.ts';
import { sketchMark, sketchPlan } from './sketch-plan.ts';
import {
  sketchBadges,
  sketchChoices,
  sketchClaims,
  sketchHandle,
  sketchHolds,
  sketchName,
  sketchOpenings,
  sketchSelected,
  sketchTags,
  sketchTerrainName,
  sketchZones,
} from './sketch-position.ts';

/** An offer's marks can take a while to work out, and the table is redrawn at every move of the pointer. */
const knownMarks = new WeakMap<Offer, readonly Mark[]>();

function marksOf(offer: Offer): readonly Mark[] {
  const marks = knownMarks.get(offer) ?? offer.marks?.() ?? [];
  knownMarks.set(offer, marks);
  return marks;
}

/** Everything that is drawn on the table now, bottom layer first. */
export function sketchTable(controller: GameController): Required<TableMarkup> {
  const { hand, selection, store, rules } = controller;
  const state = controller.state.value;
  const intent = selection.intent.value;
  const plan = controller.plan.value;
  const held = hand.held.value;
  const hovered = hand.hovered.value;
  const pointedOut = controller.pointedOut.value;
  const scorePreview = rules.scorePreview(state);
  const foreseen = plan && !plan.preview.refusal ? plan.preview.forecast.scorePreview : null;
  const selected = [intent ? intent.acting : controller.focus.value, selection.piece.value].filter(
    (id) => typeof id === 'string',
  );
  const others = SEATS.filter((seat) => seat !== store.seat.value);
  const pointer = hand.pointer.value;
  const shown = plan ?? (held && gestureOf(held).planSoFar?.({ rules, state }, selection.corners.value));
  const isIdle = !plan && !held && !hand.ruler.value;
  const considered = controller.considered.value;
  const toHand = considered?.marks ? [considered] : intent ? offersToHand(intent) : [];
  const marked = isIdle || considered ? toHand.filter(({ unavailable }) => !unavailable) : [];
  const looked = state.pieces[selection.piece.value ?? ''];
  const round = looked?.at && looked.id !== intent?.acting ? controller.skin.marksRound?.(looked) : [];
  const marks = [...(scorePreview?.marks ?? []), ...(round ?? []), ...marked.flatMap(marksOf)];
  return combine(
    sketchZones(state),
    sketchHolds(state, scorePreview, foreseen ?? null),
    sketchClaims(state, foreseen ?? scorePreview),
    sketchLinks(state, plan?.draft && plan.offer.piece),
    sketchBadges(state),
    sketchTags(state, controller.skin),
    isIdle && !selection.piece.value ? sketchOpenings(state, controller.openings.value.keys()) : {},
    (plan && hand.isDragging && gestureOf(plan.offer).drawWhileDragged?.(plan)) || {},
    (held && gestureOf(held).drawReach?.()) ?? {},
    ...marks.map((mark) => sketchMark(state, mark)),
    isIdle && !hovered && pointer ? sketchTerrainName(state, pointer.at) : {},
    intent && !hand.isDragging && !plan?.draft ? sketchChoices(state, intent) : {},
    intent && isIdle ? sketchHandle(state, intent) : {},
    sketchSelected(state, plan?.draft ? pointedOut : [...selected, ...pointedOut]),
    ...others.map((seat) => sketchGesture({ rules, state }, store.gestures.value[seat], seat)),
    shown ? sketchPlan(state, shown) : {},
    sketchCorrection(controller),
    sketchRuler(state, hand.ruler.value, null),
    ...(hovered && !plan && !hand.ruler.value && hovered.id !== intent?.acting
      ? [hovered.id]
      : pointedOut
    ).map((id) => sketchName(state, id)),
  );
}

/** The constraints on the held piece. */
export function constraintsInHand({ hand }: GameController): readonly Constraint[] | undefined {
  const input = hand.held.value?.input;
  return input && 'constraints' in input ? input.constraints : undefined;
}
