import type { z } from 'zod';
import { bounty } from './bounty.definition.ts';
import { carry } from './carry.definition.ts';
import { championFirst } from './champion-first.definition.ts';
import { cheeseIt } from './cheese-it.definition.ts';
import { deploy } from './deploy.definition.ts';
import { getOut } from './get-out.definition.ts';
import { herdScore } from './herd-score.definition.ts';
import { lasso } from './lasso.definition.ts';
import { lastOut } from './last-out.definition.ts';
import { retreat } from './retreat.definition.ts';
import { rollOff } from './roll-off.definition.ts';
import { searchTokens } from './search-tokens.definition.ts';
import { spook } from './spook.definition.ts';
import { storyOutcome } from './story-outcome.definition.ts';

/** Every rule that a scenario can name, in the order that the builder and the reference list them. */
export const definitions = [
  rollOff,
  searchTokens,
  deploy,
  championFirst,
  cheeseIt,
  spook,
  lasso,
  herdScore,
  carry,
  getOut,
  bounty,
  retreat,
  lastOut,
  storyOutcome,
];

export type ScenarioRule = z.output<(typeof definitions)[number]['schema']>;
export type ParamsOf<R extends ScenarioRule['rule']> = Extract<ScenarioRule, { rule: R }>;
