// A move toward a goal: estimated for ranking it, and worked out in full if it is tried.
import { answerOf, type Command, findFormation, type Offer, type PieceId } from '@sandtable/engine';
import {
  add,
  clamp,
  distance,
  inches,
  keepsClear,
  type Point,
  routeLength,
  subtract,
  toward,
} from '@sandtable/geometry';
import { COMMANDS } from '../commands/table.ts';
import type { CommandName, SquadsState } from '../state.ts';
import { type Field, isOn, ordered, type Squad, shifted } from './board.ts';
import type { Goal } from './goals.ts';

/** How much of a move is left after going round something. */
const DETOUR = 0.8;
const SHORTEST_MOVE = inches(1);

/** Roughly where a command would leave a squad. Undefined if it would hardly move. */
export function marched(
  { table }: SquadsState,
  field: Field,
  squad: Squad,
  command: CommandName,
  goal: Goal,
): Squad | undefined {
  const { pace } = COMMANDS[command];
  const from = squad.bases[goal.lead]?.centre ?? squad.centre;
  const barred = pace === 2 ? [...field.blocking, ...field.cover] : field.blocking;
  const stop = (share: number): Point =>
    toward(from, goal.to, Math.min(distance(from, goal.to), share * inches(pace * squad.unit.profile.move)));
  const straight = stop(1);
  const isClear = barred.every((shape) => keepsClear(shape, from, straight, 0) || isOn([shape], from));
  const wish = add(squad.centre, subtract(isClear ? straight : stop(DETOUR), from));
  const end = {
    x: clamp(wish.x, squad.spread, table.width - squad.spread),
    y: clamp(wish.y, squad.spread, table.depth - squad.spread),
  };
  if (distance(squad.centre, end) < SHORTEST_MOVE) return undefined;
  const after = shifted(field, ordered(squad, command), subtract(end, squad.centre));
  // It will stop beside cover that it may not run into.
  return pace === 2 ? { ...after, inCover: false } : after;
}

export function marchCommand(
  { id, input }: Offer,
  { lead, to }: Goal,
  target?: PieceId,
): Command | undefined {
  if (input.kind !== 'formation') return undefined;
  const routes = findFormation(input, lead, to);
  const isStuck = routes.every((route) => routeLength(route) < SHORTEST_MOVE / 2);
  return isStuck ? undefined : { offer: id, routes: answerOf(input, routes), ...(target && { target }) };
}
