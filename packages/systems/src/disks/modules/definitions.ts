import type { z } from 'zod';
import { boomtown } from './boomtown.definition.ts';
import { control } from './control.definition.ts';
import { defenderRecruit } from './defender-recruit.definition.ts';
import { defenderScript } from './defender-script.definition.ts';
import { jokerDeploy } from './joker-deploy.definition.ts';
import { production } from './production.definition.ts';
import { randomTown } from './random-town.definition.ts';
import { raven } from './raven.definition.ts';
import { ravenChart } from './raven-chart.definition.ts';
import { searchAndDestroy } from './search-and-destroy.definition.ts';
import { spiritScript } from './spirit-script.definition.ts';

/** Every rule that a scenario can name, in the order that the builder and the reference list them. */
export const definitions = [
  randomTown,
  jokerDeploy,
  defenderScript,
  control,
  boomtown,
  production,
  defenderRecruit,
  raven,
  ravenChart,
  spiritScript,
  searchAndDestroy,
];

export type ScenarioRule = z.output<(typeof definitions)[number]['schema']>;
export type ParamsOf<R extends ScenarioRule['rule']> = Extract<ScenarioRule, { rule: R }>;
