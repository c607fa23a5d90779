import type { Command } from '../core/command.ts';
import type { Random } from '../core/random.ts';
import type { GameState } from '../core/state.ts';
import type { Decision } from '../referee/decision.ts';
import type { Rules } from '../referee/rules.ts';

/** A seat that is played by a program: state and decision in, a legal command out. */
export type Bot = (rules: Rules, state: GameState, decision: Decision, random: Random) => Command;
