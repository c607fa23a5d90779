import { opponent, type Seat } from '@sandtable/engine';
import { adapterOf, quantityOf, roundOf } from './flow.ts';
import type { Scope, Tally } from './params.ts';
import type { BlocksState, Use } from './state.ts';
import { seatOf } from './table/regions.ts';
import { countFor, type Span } from './tally.ts';
import type { Moment } from './terms.ts';

/** The seats whose rule it is, the one that goes first in this round first. */
export function seatsOf(state: BlocksState, { side }: Scope): Seat[] {
  const first = roundOf(state) > 0 ? adapterOf(state).starter(state) : state.progress.first;
  return side ? [seatOf(state, side)] : [first, opponent(first)];
}

export function isInRound({ round, fromRound = 0, toRound = Infinity }: Scope, now: number): boolean {
  return (round ?? now) === now && now >= fromRound && now <= toRound;
}

/** Whether a rule is this seat's, and is switched on. */
export function belongsTo(state: BlocksState, { side, setting }: Scope, seat: Seat): boolean {
  return (!side || seatOf(state, side) === seat) && (!setting || quantityOf(state, setting) > 0);
}

/** Whether a rule applies to a seat just now. */
export function applies(state: BlocksState, rule: Scope, seat: Seat, span: Span = 'so-far'): boolean {
  const { onlyIf, unless } = rule;
  const isSo = (tally: Tally): boolean => countFor(state, tally, seat, span).length > 0;
  return (
    belongsTo(state, rule, seat) &&
    isInRound(rule, roundOf(state)) &&
    (!onlyIf || isSo(onlyIf)) &&
    !(unless && isSo(unless))
  );
}

/** Whether a rule of the round's end has yet to run for a seat in this round. A question may come before or after it. */
export function isStillToRun(
  { agenda, rules }: BlocksState,
  rule: BlocksState['rules'][number],
  seat: Seat,
): boolean {
  return agenda.some(({ step: name, args }) => {
    if (name === 'moment') return (args as { moment: Moment }).moment === 'round-end';
    return name === 'run-block' && rules[(args as Use).index] === rule && (args as Use).seat === seat;
  });
}
