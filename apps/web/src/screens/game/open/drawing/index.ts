// What everyone sees of moving at an open table: players, spectators and overlays alike.
import { computed, type ReadonlySignal } from '@preact/signals';
import { ownEntry, type PieceId, SEATS, type Seat } from '@sandtable/engine';
import { INCH } from '@sandtable/geometry';
import { type Model, membersOf, type OpenState } from '@sandtable/systems/open';
import type { GameController } from '../../../../controller/game-controller.ts';
import { PRIORITY } from '../../../../controller/table-tool.ts';
import { combine, type Label, REFUSED, type TableMarkup } from '../../../../renderer/markup.ts';
import { ringsRound } from '../../table/draw-position.ts';
import { readShared } from '../moving/carry.ts';
import { overlapsAmong, standing } from '../moving/contact.ts';
import { drawCarry } from './draw-carry.ts';
import { drawTrails, labelTrails } from './draw-trails.ts';

type State = ReadonlySignal<OpenState>;

function carryOf({ store }: GameController, state: State, seat: Seat): ReadonlySignal<TableMarkup> {
  const pointer = computed(() => store.pointers.value[seat]);
  const bases = computed(() => standing(state.value));
  return computed(() => {
    const carry = seat !== store.seat.value && readShared(pointer.value, state.value);
    if (!carry) return {};
    const lifted = new Set(carry.pieces.map(({ id }) => id));
    return drawCarry(
      state.value,
      carry,
      bases.value.filter(({ id }) => !lifted.has(id)),
      seat,
    );
  });
}

/** Only the unit under the pointer, or else the last move, and the selection say how far they have come. */
function trailLabels({ store, tool, picked }: GameController, state: State): ReadonlySignal<TableMarkup> {
  const hoveredUnit = computed(() => (tool.hovered.value as Model | undefined)?.unit);
  const modelsOf = (ids: readonly PieceId[]): Model[] =>
    ids.flatMap((id) => ownEntry(state.value.pieces, id) ?? []);
  return computed(() => {
    const slide = store.log.value.findLast(({ reports }) => reports[0]?.show?.kind === 'slide')?.reports[0]
      ?.show;
    const last = modelsOf(slide?.kind === 'slide' ? slide.pieces : []);
    const noted = hoveredUnit.value ? membersOf(state.value, hoveredUnit.value) : last;
    const isPicked = noted.some(({ id }) => picked.value.includes(id));
    const groups = [modelsOf(picked.value), isPicked ? [] : noted];
    return { labels: groups.flatMap((pieces) => labelTrails(state.value, pieces)) };
  });
}

/** Draws the trails, the overlaps, the selection, the zones' names and the other players' ghosts. Returns how to stop. */
export function drawMoving(controller: GameController): () => void {
  const { tools, picked } = controller;
  const state = controller.state as State;
  const position = computed(() => [
    ...drawTrails(state.value),
    ...ringsRound(
      state.value,
      overlapsAmong(standing(state.value)),
      { colour: REFUSED, width: 2.5 },
      INCH / 12,
    ),
  ]);
  const selection = computed(() =>
    ringsRound(state.value, picked.value, { colour: '#fff', width: 2 }, INCH / 10),
  );
  const zoneNames = computed(() =>
    state.value.table.zones.map(
      ({ name, shape }): Label => ({ subject: [shape], text: name, look: 'faint' }),
    ),
  );
  const labels = trailLabels(controller, state);
  const carries = SEATS.map((seat) => carryOf(controller, state, seat));
  const draw = (): TableMarkup =>
    combine(
      { layers: [position.value, selection.value], labels: zoneNames.value },
      tools.isMoving ? {} : labels.value,
      ...carries.map(({ value }) => value),
    );
  return tools.add({ draw }, PRIORITY.ground);
}
