import {
  type Bot,
  type BotHeuristics,
  type Command,
  type Decision,
  type GameState,
  judge,
  type PieceId,
  QUICK_EFFORT,
  type Random,
  randomBot,
  type Scenario,
  type System,
  tactician,
} from '@sandtable/engine';
import type { Lobby } from './lobby-state.ts';

export type BotMaker = (heuristics: BotHeuristics, effort: number) => Bot;

/** The bot that also gives hints, and places pieces for those who ask. */
export const TACTICIAN = 'tactician';

/** The bots that can take a seat, by name. */
export const BOTS: ReadonlyMap<string, BotMaker> = new Map<string, BotMaker>([
  ['random', () => randomBot],
  [TACTICIAN, tactician],
]);

/** Why a scenario whose system has no heuristics takes no bot. */
export function noBotFor({ name }: Pick<Scenario, 'name'>): string {
  return `No bot can play ${name}, since only its players know the rules`;
}

const FULL_EFFORT = 25;
/** Four times what a unit of effort takes, so that a bot is done thinking when its command is due. */
const PACE_MS_PER_EFFORT = 20;

/** What a bot is asked, as plain JSON. It holds nothing that its seat's player could not see. */
export interface Query {
  readonly bot: string;
  readonly effort: number;
  readonly state: GameState;
  /** A person's command that hands the bot the choice for one piece, which is its target. */
  readonly handedOver?: { readonly offer: string; readonly target: PieceId } | undefined;
}

/** A person gets the bot's best, however fast they make it play. Bots among themselves think less to keep a brisk pace. */
export function effortIn({ chairs, paceMs }: Lobby): number {
  if (chairs.some(({ occupant }) => occupant.kind === 'human')) return FULL_EFFORT;
  return Math.max(QUICK_EFFORT, Math.min(FULL_EFFORT, Math.floor(paceMs / PACE_MS_PER_EFFORT)));
}

function narrowed(decision: Decision, handedOver: Query['handedOver']): Decision {
  const offers = decision.offers.filter(
    ({ piece, unavailable }) => piece === handedOver?.target && !unavailable,
  );
  return handedOver && offers.length > 0 ? { ...decision, offers, fallback: handedOver } : decision;
}

/** The command that a bot gives. Throws if it has none that is legal. */
export function think(system: System, { bot, effort, state, handedOver }: Query, random: Random): Command {
  const { rules, heuristics } = system;
  const decision = rules.decision(state);
  const command =
    decision &&
    heuristics &&
    BOTS.get(bot)?.(heuristics, effort)(rules, state, narrowed(decision, handedOver), random);
  if (!decision || !command) throw new Error(`The ${bot} bot had nothing to decide`);
  const { refusal } = judge(decision, command);
  if (refusal) throw new Error(`The ${bot} bot broke a rule: ${refusal.text}`);
  return command;
}
