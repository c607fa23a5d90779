import {
  CHOOSE,
  type Command,
  type Forecast,
  type FormationInput,
  type Input,
  keyedOffers,
  type Reason,
  type Target,
} from '@sandtable/engine';
import { barredBy } from '../../blocks/loaded.ts';
import { lazyTarget } from '../../common/lazy.ts';
import { once } from '../../common/once.ts';
import { reachMarks } from '../fighting/reach.ts';
import { noShot } from '../fighting/volley.ts';
import type { Game, Offer, Offers, Situation } from '../flow.ts';
import type { CommandName, Order, SquadsState, Unit } from '../state.ts';
import { unitOf } from '../units.ts';
import { afterMove, marchesOf, routesFor } from './moving.ts';
import { barred, COMMANDS } from './table.ts';

/** What differs between a command and an answer: an order's forecast, and what giving it does. */
interface Giving {
  /** The units that it may shoot at. */
  readonly enemies: readonly Unit[];
  forecast(order: Order): Forecast;
  give(game: Game, order: Order): void;
}

const NO_ROOM: Reason = {
  rule: 'overflow',
  text: 'No room was found there for the rest of the unit. Choose “By hand” to try it yourself',
};

/** A unit that will run first may yet come into range, so only its end can be judged. */
function targetsFor(
  state: SquadsState,
  unit: Unit,
  command: CommandName,
  enemies: readonly Unit[],
): Target[] {
  const isJudged = (enemy: Unit): boolean => COMMANDS[command].pace === 0 || enemy.overflow;
  return enemies.map((enemy) =>
    isJudged(enemy) ? lazyTarget(enemy.id, () => noShot(state, unit, enemy)) : { piece: enemy.id },
  );
}

function inputFor(
  command: CommandName,
  march: (command: CommandName) => FormationInput,
  targets: readonly Target[] | undefined,
): Input {
  if (COMMANDS[command].pace > 0) return Object.assign(march(command), targets && { targets });
  return targets ? { kind: 'pick', targets } : CHOOSE;
}

/** With a single enemy to shoot at, as in an answer, its own reason says more. */
function noTarget(unit: Unit, targets: readonly Target[]): Reason | undefined {
  if (targets.some(({ unavailable }) => !unavailable)) return undefined;
  const [only, other] = targets;
  return only && !other
    ? only.unavailable
    : { rule: 'shoot', text: `${unit.name} has no enemy in range and sight` };
}

/** One offer for each of a unit's commands. */
export function offersFor(
  situation: Situation,
  unit: Unit,
  commands: readonly CommandName[],
  giving: Giving,
): Offers {
  const { state } = situation;
  const march = marchesOf(situation, unit);

  function offerOf(name: CommandName): Offer {
    const { label, hint, targetHint, shoots } = COMMANDS[name];
    const bar =
      barred(unit, name) ??
      (COMMANDS[name].pace === 2 ? barredBy(state, unit, 'noRunning', 'Run') : undefined);
    const targets = shoots && targetsFor(state, unit, name, bar ? [] : giving.enemies);
    const input = inputFor(name, march, targets);
    const orderOf = once((command: Command): Order | null => {
      const routes = input.kind === 'formation' ? routesFor(state, unit, input, command) : {};
      return (
        routes && { command: name, unit: unit.id, routes, target: shoots ? (command.target ?? null) : null }
      );
    });
    const legalOrder = (command: Command): Order => {
      const order = orderOf(command);
      if (!order) throw new Error(NO_ROOM.text);
      return order;
    };
    return {
      id: `${name}:${unit.id}`,
      rule: name,
      role: 'action',
      label,
      hint,
      targetHint,
      piece: unit.id,
      input,
      unavailable: bar ?? (targets && noTarget(unit, targets)),
      // Each model picks its own mark, so a shot that none of them has would roll no dice.
      canBeAllowed: !shoots && name !== 'split' && !unit.overflow,
      ...(name === 'shoot' && { marks: () => reachMarks(state, unit, giving.enemies) }),
      check(command) {
        const order = orderOf(command);
        if (!order) return NO_ROOM;
        return order.target ? noShot(afterMove(state, order), unit, unitOf(state, order.target)) : undefined;
      },
      forecast: (command) => giving.forecast(legalOrder(command)),
      resolve: (game, command) => giving.give(game, legalOrder(command)),
    };
  }

  return commands.map((name) => keyedOffers(name, () => offerOf(name)));
}
