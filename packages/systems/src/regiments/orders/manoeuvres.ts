import {
  type BlockConstraint,
  baseOf,
  type Command,
  endOfSteps,
  groundCovered,
  type Hint,
  type Landmark,
  lengthOf,
  type ManoeuvreInput,
  type MoveMode,
  type MoveStep,
  moveModeOf,
  nearestMoveMode,
  pivotsIn,
  REFEREE,
  type RuleId,
  say,
  stancesOf,
} from '@sandtable/engine';
import { areApart, degrees, formatInches, INCH, type Shape, shortest, TOLERANCE } from '@sandtable/geometry';
import { blocksOf } from '../../blocks/loaded.ts';
import { lazy } from '../../common/lazy.ts';
import { enemiesOf } from '../../common/pieces.ts';
import { arcMarks } from '../arcs.ts';
import { engagementsOf } from '../engaged.ts';
import type { Game, Module, Offer, Situation } from '../flow.ts';
import { has, passesThrough } from '../special/lookup.ts';
import type { Order, RegimentsState, Unit } from '../state.ts';
import { blockOf, isIndividual, looseTokens, stanceOf, terrainOf, unitOf } from '../units.ts';
import { forecastManoeuvre } from './forecast.ts';
import { moveBounds, moveUnit } from './ground.ts';
import { chargeRange } from './move-modes.ts';
import { closeLastOrder } from './upkeep.ts';

export function enemyLandmarks(state: RegimentsState, unit: Unit): Landmark[] {
  return enemiesOf(state, unit).map((enemy) => ({ rule: 'charge', shape: blockOf(enemy), distance: 0 }));
}

export function manoeuvreInput(
  state: RegimentsState,
  unit: Unit,
  moveModes: readonly MoveMode[],
): ManoeuvreInput {
  const constraints = lazy(() => moveBounds(state, unit));
  const landmarks = lazy((): Landmark[] => [
    ...enemyLandmarks(state, unit),
    ...looseTokens(state).map((token) => ({ rule: 'pick-up', shape: baseOf(token), distance: 0 })),
    ...((blocksOf(state)?.module as Module | undefined)?.landmarks?.(state, unit) ?? []),
  ]);
  return {
    kind: 'manoeuvre',
    footprint: unit.footprint,
    from: stanceOf(unit),
    moveModes,
    get constraints(): BlockConstraint[] {
      return constraints();
    },
    get landmarks(): Landmark[] {
      return landmarks();
    },
  };
}

/** The unit as it stood before its order, if that is the last one given and so can still be changed. */
export function beforeItsOrder({ lastOrder }: RegimentsState, unit: Unit): Unit {
  return lastOrder?.unit === unit.id ? { ...unit, ...lastOrder.from, order: null } : unit;
}

/** The special rules without which the move could not have been made. */
function madePossibleBy(
  state: RegimentsState,
  unit: Unit,
  input: ManoeuvreInput,
  moveMode: MoveMode,
  drill: readonly MoveStep[],
): RuleId[] {
  const ground = groundCovered(input, drill);
  const passesOver = (things: readonly { shape: Shape }[]): boolean =>
    things.some(({ shape }) => ground.some((box) => !areApart(box, shape, 0)));
  const isDouble = moveMode.rule === 'at-the-double';
  const inTheWay = [
    ...terrainOf(state, 'blocking'),
    ...(isDouble ? terrainOf(state, 'difficult', 'obstacle') : []),
    ...enemiesOf(state, unit).map((enemy) => ({ shape: blockOf(enemy) })),
  ];
  const rules = [
    has(state, unit, 'fly') && passesOver(inTheWay) && 'fly',
    has(state, unit, 'pathfinder') && isDouble && passesOver(terrainOf(state, 'difficult')) && 'pathfinder',
    !has(state, unit, 'fly') &&
      passesOver(
        enemiesOf(state, unit).flatMap((enemy) =>
          passesThrough(state, unit, enemy) ? { shape: blockOf(enemy) } : [],
        ),
      ) &&
      'yielding',
    moveMode.freeTurn && drill[0]?.kind === 'pivot' && 'individual',
    pivotsIn(moveMode, drill).length > 1 && 'nimble',
  ];
  return rules.filter((rule) => typeof rule === 'string');
}

export function describeSteps(input: ManoeuvreInput, drill: readonly MoveStep[]): string {
  const turned = Math.abs(shortest(endOfSteps(input.from, drill).facing - input.from.facing));
  const parts = [
    lengthOf(drill) > 0 && formatInches(lengthOf(drill)),
    turned > 0 && `turning ${Math.round(turned / degrees(1))}°`,
  ];
  return parts.filter(Boolean).join(', ');
}

/** A charge can leave a unit this near another enemy, and then most turns and moves are refused. */
export function crowding(state: RegimentsState, unit: Unit): string | undefined {
  const near = enemiesOf(state, unit).find(
    (enemy) => !areApart(blockOf(unit), blockOf(enemy), INCH - TOLERANCE),
  );
  return near && `It is within 1″ of ${near.name}, so any move or turn must end 1″ clear.`;
}

function howToMove(state: RegimentsState, unit: Unit): Hint {
  if (unit.wavering) return 'It is wavering: it may only be dragged Back, or turned by its handle.';
  const [engagement] = engagementsOf(state, unit);
  if (engagement)
    return `It is Engaged with ${engagement.enemy.name}. It may charge, stay, or move to end 1″ clear${state.mayWithdraw ? '. To turn, Withdraw first' : ''}.`;
  const crowded = crowding(state, unit);
  if (crowded) return crowded;
  if (isIndividual(unit)) return ({ Drag }) => `${Drag} it any way, since it first turns for free.`;
  return has(state, unit, 'fly')
    ? ({ Drag }) => `${Drag} it over anything, so long as it lands clear, or turn it by its handle.`
    : ({ Drag }) => `${Drag} it, or turn it by its handle.`;
}

/** An order to move. `rule` is what allows the move, if that is more than the order itself. */
export function orderOffer(
  situation: Situation,
  unit: Unit,
  moveModes: readonly MoveMode[],
  rule?: RuleId,
): Offer {
  const { state } = situation;
  const start = beforeItsOrder(state, unit);
  const input = manoeuvreInput(state, start, moveModes);
  const isChange = start !== unit;
  return {
    id: `move:${unit.id}`,
    rule: rule ?? 'advance',
    role: 'action',
    label: isChange ? 'Move again' : 'Move',
    hint: isChange
      ? ({ drag }) => `Turn it by its handle, or ${drag} it again, to change its order.`
      : howToMove(state, unit),
    piece: unit.id,
    input,
    marks: () => arcMarks(unit, chargeRange(situation, unit)),
    forecast: (command, isQuick) => forecastManoeuvre(situation, unit, input, command, isQuick),
    resolve(game: Game, { drill = [] }: Command): void {
      // Steps that the players have allowed may fit none.
      const moveMode = moveModeOf(input, drill) ?? nearestMoveMode(input, drill) ?? moveModes.at(-1);
      if (!moveMode) throw new Error('A unit always has a move mode');
      const stances = stancesOf(input.from, drill);
      if (!isChange) closeLastOrder(game);
      moveUnit(game, unit, isChange ? [stanceOf(unit), endOfSteps(input.from, drill)] : stances, {
        rule: moveMode.rule,
        also: [...(rule ? [rule] : []), ...madePossibleBy(state, start, input, moveMode, drill)],
        text: say`${unit}${isChange ? ', instead' : ''}: ${moveMode.name}, ${describeSteps(input, drill)}`,
        ...(isChange && { instead: stances }),
      });
      game.note(REFEREE, (draft) => {
        unitOf(draft, unit.id).order = moveMode.rule as Order;
        draft.lastOrder = { unit: unit.id, from: input.from };
      });
    },
  };
}
