import {
  type Constraint,
  type GameState,
  isSamePoint,
  type Mark,
  type Offer,
  type PieceId,
  SEATS,
} from '@sandtable/engine';
import type { GameController } from '../../../controller/game-controller.ts';
import { activeOffers } from '../../../controller/offers.ts';
import { gestureOf } from '../../../gestures/index.ts';
import { combine, type TableMarkup } from '../../../renderer/markup.ts';
import type { Skin } from '../../../systems/skin.ts';
import { drawCorrection } from './draw-correction.ts';
import { drawMark, drawPlan } from './draw-plan.ts';
import {
  drawBadges,
  drawChoices,
  drawClaims,
  drawHandle,
  drawLinks,
  drawName,
  drawOpenings,
  drawSelected,
  drawTags,
  drawTerrainName,
  drawZones,
} from './draw-position.ts';
import { drawRemotePlayer, drawRuler } from './draw-remote.ts';
import { drawScore } from './draw-score.ts';

/** An offer's marks can take a while to work out, and the table is redrawn at every move of the pointer. */
const knownMarks = new WeakMap<Offer, readonly Mark[]>();

function marksOf(offer: Offer): readonly Mark[] {
  const marks = knownMarks.get(offer) ?? offer.marks?.() ?? [];
  knownMarks.set(offer, marks);
  return marks;
}

/** A click takes the first offer that has its target, so only that one's line leads to it, or its arrow from it. */
function marksOfAll(offers: readonly Offer[]): Mark[] {
  const repeats = (mark: Mark, old: Mark): boolean =>
    old.kind === 'line' &&
    (mark.kind === 'line'
      ? isSamePoint(mark.from, old.from) && isSamePoint(mark.to, old.to)
      : mark.kind === 'arrow' && isSamePoint(mark.from, old.to));
  const drawn: Mark[] = [];
  for (const offer of offers)
    drawn.push(...marksOf(offer).filter((mark) => !drawn.some((old) => repeats(mark, old))));
  return drawn;
}

const knownOnPieces = new WeakMap<GameState, TableMarkup>();

/** These go through every piece, and change only with the state. */
function drawOnPieces(state: GameState, skin: Skin): TableMarkup {
  const markup = knownOnPieces.get(state) ?? combine(drawBadges(state), drawTags(state, skin));
  knownOnPieces.set(state, markup);
  return markup;
}

/** A whole unit can be pointed out, and its name is needed only once. */
function oneOfEachName({ pieces }: GameState, ids: readonly PieceId[]): PieceId[] {
  return [...new Map(ids.map((id) => [`${pieces[id]?.seat} ${pieces[id]?.name}`, id])).values()];
}

/** Everything that is drawn on the table now, bottom layer first. */
export function drawTable(controller: GameController): Required<TableMarkup> {
  const past = controller.pastMoment.value?.state;
  if (past) return combine(drawZones(past), drawOnPieces(past, controller.skin));
  const { tool, selection, store, rules } = controller;
  const state = controller.state.value;
  const intent = selection.intent.value;
  const plan = controller.plan.value;
  const held = tool.held.value;
  const hovered = tool.hovered.value;
  const pointedOut = controller.pointedOut.value;
  const scorePreview = controller.scorePreview.value;
  const foreseen = controller.foreseen.value;
  const selected = [intent ? intent.acting : controller.focus.value, selection.piece.value].filter(
    (id) => typeof id === 'string',
  );
  const others = SEATS.filter((seat) => seat !== store.seat.value);
  const pointer = tool.pointer.value;
  const shown = plan ?? (held && gestureOf(held).planSoFar?.({ rules, state }, selection.corners.value));
  const isIdle = !plan && !held && !tool.ruler.value && !controller.tools.isMoving;
  const considered = controller.considered.value;
  const active = considered?.marks ? [considered] : intent ? activeOffers(intent) : [];
  const marked = isIdle || considered ? active.filter(({ unavailable }) => !unavailable) : [];
  const looked = state.pieces[selection.piece.value ?? ''];
  const round =
    looked?.at && looked.id !== intent?.acting ? controller.skin.marksAround?.(state, looked) : [];
  const marks = [...(scorePreview?.marks ?? []), ...(round ?? []), ...marksOfAll(marked)];
  const game = combine(
    drawZones(state),
    drawScore(state, scorePreview, foreseen),
    drawClaims(foreseen ?? scorePreview, controller.camera.quarterTurns.value),
    drawLinks(state, plan?.draft && plan.offer.piece),
    drawOnPieces(state, controller.skin),
    isIdle && !selection.piece.value ? drawOpenings(state, controller.openings.value.keys()) : {},
    (plan && tool.isDragging && gestureOf(plan.offer).drawWhileDragged?.(plan)) || {},
    (held && gestureOf(held).drawReach?.()) ?? {},
    ...marks.map((mark) => drawMark(state, mark)),
    isIdle && !hovered && pointer ? drawTerrainName(state, controller.skin, pointer.at) : {},
    intent && !tool.isDragging && !plan?.draft ? drawChoices(state, intent) : {},
    isIdle ? drawHandle(tool.handle.value) : {},
    drawSelected(state, plan?.draft ? pointedOut : [...selected, ...pointedOut]),
    ...others.map((seat) => drawRemotePlayer({ rules, state }, store.pointers.value[seat], seat)),
    shown ? drawPlan(state, shown) : {},
    drawCorrection(controller),
    drawRuler(state, tool.ruler.value, null),
    ...(hovered && !plan && !tool.ruler.value && hovered.id !== intent?.acting
      ? [hovered.id]
      : oneOfEachName(state, pointedOut)
    ).map((id) => drawName(state, id)),
  );
  return controller.tools.drawOver(game);
}

/** The constraints on the held piece. */
export function heldConstraints({ tool }: GameController): readonly Constraint[] | undefined {
  const input = tool.held.value?.input;
  return input && 'constraints' in input ? input.constraints : undefined;
}
