import { type Constraint, type Mark, type Offer, SEATS } from '@sandtable/engine';
import { combine, type Sketch } from '../../table/sketch.ts';
import { offersToHand } from '../../tools/offers.ts';
import { planSoFar } from '../../tools/plan-contact.ts';
import type { Sitting } from '../sitting.ts';
import { sketchHandle } from './sketch-block.ts';
import { sketchCorrection } from './sketch-correction.ts';
import { sketchGesture, sketchRuler } from './sketch-gesture.ts';
import { sketchLinks, sketchPaces } from './sketch-group.ts';
import { sketchMark, sketchPlan, sketchReach } from './sketch-plan.ts';
import {
  sketchBadges,
  sketchChoices,
  sketchClaims,
  sketchHolds,
  sketchName,
  sketchOpenings,
  sketchSelected,
  sketchTags,
  sketchTerrainName,
  sketchZones,
} from './sketch-position.ts';

/** An offer's marks can take a while to work out, and the table is sketched at every move of the pointer. */
const knownMarks = new WeakMap<Offer, readonly Mark[]>();

function marksOf(offer: Offer): readonly Mark[] {
  const marks = knownMarks.get(offer) ?? offer.marks?.() ?? [];
  knownMarks.set(offer, marks);
  return marks;
}

/** Everything that is drawn on the table now, bottom layer first. */
export function sketchTable(sitting: Sitting): Required<Sketch> {
  const { hand, selection, store, rules } = sitting;
  const state = sitting.state.value;
  const intent = selection.intent.value;
  const plan = sitting.plan.value;
  const held = hand.held.value;
  const hovered = hand.hovered.value;
  const pointedOut = sitting.pointedOut.value;
  const outlook = rules.outlook(state);
  const foreseen = plan && !plan.preview.refusal ? plan.preview.forecast.outlook : null;
  const selected = [intent ? intent.acting : sitting.focus.value, selection.piece.value].filter(
    (id) => typeof id === 'string',
  );
  const others = SEATS.filter((seat) => seat !== store.seat.value);
  const pointer = hand.pointer.value;
  const shown = plan ?? (held && planSoFar({ rules, state }, held, selection.corners.value));
  const isIdle = !plan && !held && !hand.ruler.value;
  const considered = sitting.considered.value;
  const toHand = considered?.marks ? [considered] : intent ? offersToHand(intent) : [];
  const marked = isIdle || considered ? toHand.filter(({ unavailable }) => !unavailable) : [];
  const looked = state.pieces[selection.piece.value ?? ''];
  const round = looked?.at && looked.id !== intent?.acting ? sitting.skin.marksRound?.(looked) : [];
  const marks = [...(outlook?.marks ?? []), ...(round ?? []), ...marked.flatMap(marksOf)];
  return combine(
    sketchZones(state),
    sketchHolds(state, outlook, foreseen ?? null),
    sketchClaims(state, foreseen ?? outlook),
    sketchLinks(state, plan?.draft && plan.offer.piece),
    sketchBadges(state),
    sketchTags(state, sitting.skin),
    isIdle && !selection.piece.value ? sketchOpenings(state, sitting.openings.value.keys()) : {},
    plan?.draft && hand.isDragging ? sketchPaces(plan.draft) : {},
    held ? sketchReach(held) : {},
    ...marks.map((mark) => sketchMark(state, mark)),
    isIdle && !hovered && pointer ? sketchTerrainName(state, pointer.at) : {},
    intent && !hand.isDragging && !plan?.draft ? sketchChoices(state, intent) : {},
    intent && isIdle ? sketchHandle(state, intent) : {},
    sketchSelected(state, plan?.draft ? pointedOut : [...selected, ...pointedOut]),
    ...others.map((seat) => sketchGesture({ rules, state }, store.gestures.value[seat], seat)),
    shown ? sketchPlan(state, shown) : {},
    sketchCorrection(sitting),
    sketchRuler(state, hand.ruler.value, null),
    ...(hovered && !plan && !hand.ruler.value && hovered.id !== intent?.acting
      ? [hovered.id]
      : pointedOut
    ).map((id) => sketchName(state, id)),
  );
}

/** What bounds the piece in the hand. */
export function constraintsInHand({ hand }: Sitting): readonly Constraint[] | undefined {
  const input = hand.held.value?.input;
  return input && 'constraints' in input ? input.constraints : undefined;
}
