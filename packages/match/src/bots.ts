import {
  type Bot,
  type Command,
  type Decision,
  type GameState,
  type Random,
  type Rules,
  randomBot,
  type System,
  tactician,
} from '@sandtable/engine';
import { type Outage, runningClock } from './clocks.ts';
import { type Context, isAutomatic, type Match, type Occupant, type Outcome, refuse } from './match.ts';
import { paceOf } from './pace.ts';
import { callTime, submit } from './play.ts';

export type BotMaker = (system: System, effort: number) => Bot;

/** The bots that can take a seat, by name. */
export const BOTS: ReadonlyMap<string, BotMaker> = new Map<string, BotMaker>([
  ['random', () => randomBot],
  ['tactician', ({ judgement }, effort) => tactician(judgement, effort)],
]);

/** The bot's command or, if it throws or breaks a rule, the decision's fallback. No bot can stall a game. */
export function consult(
  bot: Bot,
  rules: Rules,
  state: GameState,
  decision: Decision,
  random: Random,
): Command {
  try {
    const command = bot(rules, state, decision, random);
    return rules.preview(state, command).refusal ? decision.fallback : command;
  } catch {
    return decision.fallback;
  }
}

/** The bot or the table, if the game is waiting for one. */
function awaitedAutomaton({ lobby, play }: Match): Occupant | undefined {
  const awaiting = play?.state.awaiting;
  const occupant = awaiting && lobby.chairs[awaiting.seat].occupant;
  return occupant && isAutomatic(occupant) ? occupant : undefined;
}

/** When the game next goes on by itself, if it does: a program's command, or a person's time running out. */
export function wakeTime(match: Match, outages: readonly Outage[] = []): number | null {
  const clock = runningClock(match.play, outages);
  if (clock) return clock.since + clock.left;
  const isDue = match.play && awaitedAutomaton(match) && !match.play.state.clocks?.paused;
  return isDue && match.play ? match.play.time + paceOf(match.lobby) : null;
}

/** Does what the game was to be woken for: one command of the awaited bot's, one step of the table's, or calling time. */
export function wake(match: Match, context: Context): Outcome {
  const { play } = match;
  const { rules } = context.system;
  const called = callTime(match, context);
  if (called) return called;
  const occupant = awaitedAutomaton(match);
  const decision = play && rules.decision(play.state);
  if (!occupant || !play || !decision) return refuse('Neither a bot nor the table has a decision to make');

  const bot = occupant.kind === 'bot' ? BOTS.get(occupant.bot)?.(context.system, 1) : undefined;
  const command = bot ? consult(bot, rules, play.state, decision, context.random) : decision.fallback;
  return submit(match, decision.seat, play.revision, command, context);
}
