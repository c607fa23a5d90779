import type { z } from 'zod';
import { battlePoints } from './battle-points.definition.ts';
import { pickUp } from './pick-up.definition.ts';
import { tokenCaptured } from './token-captured.definition.ts';
import { tokenDrop } from './token-drop.definition.ts';
import { tokenDropped } from './token-dropped.definition.ts';

/** Every rule that a scenario can name, in the order that the builder and the reference list them. */
export const definitions = [tokenDrop, pickUp, tokenDropped, tokenCaptured, battlePoints];

export type ScenarioRule = z.output<(typeof definitions)[number]['schema']>;
export type ParamsOf<R extends ScenarioRule['rule']> = Extract<ScenarioRule, { rule: R }>;
