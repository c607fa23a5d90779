import { count, isPaused, SEATS, say } from '@sandtable/engine';
import { clocksAt } from '../clocks.ts';
import type { GameSnapshot } from '../history.ts';
import { type Context, type Match, refuse } from '../match.ts';
import { recordEvent } from '../revise.ts';
import { type Ruled, type RulingOf, rulingEvent, saying } from './rulings.ts';

const UNITS = [
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
  ['second', 1],
] as const;

/** "2 minutes 10 seconds". */
function describeSeconds(seconds: number): string {
  return UNITS.flatMap(([name, size], index) => {
    const amount = Math.floor((seconds % (UNITS[index - 1]?.[1] ?? Infinity)) / size);
    return amount > 0 ? count(amount, name) : [];
  }).join(' ');
}

/** Whether the game is as a ruling would leave it. The judge takes over a pause that the players agreed, and may end one. */
export function isPausedAsAsked({ state }: GameSnapshot, kind: 'pause' | 'resume'): boolean {
  return kind === 'pause' ? !!state.pausedByJudge : !isPaused(state);
}

export function pauseOrResume(
  match: Match,
  { kind, reason }: RulingOf<'pause' | 'resume'>,
  context: Context,
): Ruled {
  const isPausing = kind === 'pause';
  const text = [isPausing ? 'The judge pauses the game' : 'The judge resumes the game'];
  const event = rulingEvent(text, reason, [{ op: 'add', path: ['pausedByJudge'], value: isPausing }]);
  const cleared = { ...match, lobby: { ...match.lobby, notices: undefined } };
  return saying(text, recordEvent(cleared, { kind: 'ruling', ruling: kind }, event, context));
}

export function changeTime(
  match: Match,
  play: GameSnapshot,
  { seat, seconds, reason }: RulingOf<'time'>,
  context: Context,
): Ruled {
  const clocks = clocksAt(play, context.arrivedAt, context.outages);
  if (!clocks) return refuse('This game has no clocks');
  const timed = SEATS.filter((each) => (seat === 'both' || seat === each) && clocks.left[each] !== null);
  const [first] = timed;
  if (first === undefined) return refuse('A bot has no clock');
  if (clocks.perDecision && timed.some((each) => each !== play.state.awaiting?.seat))
    return refuse(
      'A clock in days starts afresh for each decision, so only that of the player who must decide can be changed',
    );
  if (timed.some((each) => (clocks.left[each] ?? 0) + 1000 * seconds <= 0))
    return refuse('That would leave no time on the clock. Take less, or award the game');

  const amount = describeSeconds(Math.abs(seconds));
  const whom = timed.length > 1 ? 'each player' : { side: first };
  const text =
    seconds > 0 ? say`The judge gives ${amount} to ${whom}` : say`The judge takes ${amount} from ${whom}`;
  const byMs = [timed.includes(0) ? 1000 * seconds : 0, timed.includes(1) ? 1000 * seconds : 0] as const;
  return saying(
    text,
    recordEvent(match, { kind: 'ruling', ruling: 'time', byMs }, rulingEvent(text, reason), context),
  );
}
