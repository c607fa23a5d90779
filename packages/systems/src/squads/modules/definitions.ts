import type { z } from 'zod';
import { annihilation } from './annihilation.definition.ts';
import { forcedPickUp } from './forced-pick-up.definition.ts';
import { objectiveDropped } from './objective-dropped.definition.ts';
import { placeObjectives } from './place-objectives.definition.ts';

/** Every rule that a scenario can name, in the order that the builder and the reference list them. */
export const definitions = [placeObjectives, forcedPickUp, objectiveDropped, annihilation];

export type ScenarioRule = z.output<(typeof definitions)[number]['schema']>;
export type ParamsOf<R extends ScenarioRule['rule']> = Extract<ScenarioRule, { rule: R }>;
