import { baseOf, type Scenario, tableShape, type Zone } from '@sandtable/engine';
import { type Box, boxBetween, inches, whollyInside } from '@sandtable/geometry';
import { z } from 'zod';
import { layoutProblems, layoutsSchema, toLayout } from '../../common/layout-file.ts';
import { allDifferent, read, scenarioFrontMatter } from '../../common/read.ts';
import { LOOKS } from '../looks.ts';
import { GOLDEN } from '../modules/token-drop.ts';
import { type ScenarioRule, scenarioRuleSchema } from './scenario-rules.ts';

export interface RegimentsScenario extends Scenario {
  readonly roles: readonly [string, string];
  readonly zones: readonly Zone<Box>[];
  readonly turns: number;
  readonly rules: readonly ScenarioRule[];
}

const scenarioSchema = z
  .strictObject({
    ...scenarioFrontMatter,
    system: z.literal('regiments'),
    turns: z.int().min(1).max(20),
    deployment: z.number().min(8).max(48).transform(inches),
    rules: z.array(scenarioRuleSchema).max(10),
    layouts: layoutsSchema(LOOKS),
  })
  .transform(({ table: [width, depth], deployment, layouts, ...rest }): RegimentsScenario => {
    const zone = (id: string, from: number, to: number): Zone<Box> => {
      return {
        id,
        name: `${id} edge`,
        seat: null,
        shape: boxBetween({ x: 0, y: from }, { x: width, y: to }),
      };
    };
    return {
      ...rest,
      roles: ['Red', 'Blue'],
      width,
      depth,
      zones: [zone('north', 0, deployment), zone('south', depth - deployment, depth)],
      tokens: rest.rules.flatMap((params) =>
        params.rule === 'token-drop' ? { ...GOLDEN, at: params.golden } : [],
      ),
      layouts: layouts.map((layout) => toLayout(layout, { x: width, y: depth })),
    };
  });

/** What would make a well-formed scenario unplayable. */
function problemsOf(scenario: RegimentsScenario): string[] {
  const { rules, zones, tokens, width, depth } = scenario;
  const names = rules.map(({ rule }) => rule);
  const needed: ScenarioRule['rule'][] = names.includes('token-drop')
    ? ['battle-points', 'pick-up', 'token-dropped', 'token-captured']
    : ['battle-points'];
  return [
    ...(allDifferent(names) ? [] : ['rules: none may be named twice']),
    ...needed.filter((name) => !names.includes(name)).map((name) => `rules: ${name} is needed`),
    ...(width < inches(48) ? ['table: an army needs 48″ of width to deploy'] : []),
    ...(zones.some(({ shape }) => 2 * shape.depth + inches(2) > depth)
      ? ['deployment: the zones must be at least 2″ apart']
      : []),
    ...(tokens.every((token) => whollyInside(baseOf(token), tableShape(scenario)))
      ? []
      : ['rules: the Golden Token is not on the table']),
    ...layoutProblems(scenario, 'blocking'),
  ];
}

export function readScenario(data: unknown): RegimentsScenario {
  return read(scenarioSchema, data, problemsOf);
}
