import type { Scenario, Zone } from '@sandtable/engine';
import { type Circle, circle, inches } from '@sandtable/geometry';
import { z } from 'zod';
import { layoutProblems, layoutsSchema, toLayout } from '../../common/layout-file.ts';
import { allDifferent, read, scenarioFrontMatter } from '../../common/read.ts';
import { LOOKS } from '../looks.ts';
import { type ScenarioRule, scenarioRuleSchema } from './scenario-rules.ts';

export interface SquadsScenario extends Scenario {
  readonly zones: readonly Zone<Circle>[];
  readonly turns: number;
  readonly commandPoints: number;
  readonly rules: readonly ScenarioRule[];
}

/** The least that the objectives need to be placed in, in inches. */
const LEAST_MIDDLE = 12;
/** In inches. The largest unit fits an empty corner of this size: a side that all overflowed would be annihilated. */
const LEAST_CORNER = 10;

const scenarioSchema = z
  .strictObject({
    ...scenarioFrontMatter,
    system: z.literal('squads'),
    turns: z.int().min(1).max(20),
    commandPoints: z.int().min(1).max(20),
    deployment: z.number().min(LEAST_CORNER).max(48).transform(inches),
    rules: z.array(scenarioRuleSchema).max(10),
    layouts: layoutsSchema(LOOKS),
  })
  .transform(({ table: [width, depth], deployment, layouts, ...rest }): SquadsScenario => {
    const corner = (id: string, x: number, y: number): Zone<Circle> => {
      return { id, name: `${id} corner`, seat: null, shape: circle({ x, y }, deployment) };
    };
    return {
      ...rest,
      roles: ['Red', 'Blue'],
      width,
      depth,
      zones: [
        corner('north-west', 0, 0),
        corner('north-east', width, 0),
        corner('south-west', 0, depth),
        corner('south-east', width, depth),
      ],
      tokens: [],
      layouts: layouts.map((layout) => toLayout(layout, { x: width, y: depth })),
    };
  });

function problemsOf(scenario: SquadsScenario): string[] {
  const { rules, zones, width, depth } = scenario;
  const names = rules.map(({ rule }) => rule);
  const needed = names.includes('forced-pick-up') ? (['place-objectives', 'objective-dropped'] as const) : [];
  const margin = Math.max(
    0,
    ...rules.map((params) => (params.rule === 'place-objectives' ? params.fromEdges : 0)),
  );
  return [
    ...(allDifferent(names) ? [] : ['rules: none may be named twice']),
    ...needed.filter((name) => !names.includes(name)).map((name) => `rules: forced-pick-up needs ${name}`),
    ...(width < depth ? ['table: the players’ edges are the long ones, so the width comes first'] : []),
    ...(zones.some(({ shape }) => 2 * shape.radius > Math.min(width, depth))
      ? ['deployment: the corners may not overlap']
      : []),
    ...(inches(2 * margin + LEAST_MIDDLE) > Math.min(width, depth)
      ? [`rules: fromEdges must leave ${LEAST_MIDDLE}″ for the objectives`]
      : []),
    ...layoutProblems(scenario, 'blocking'),
  ];
}

export function readScenario(data: unknown): SquadsScenario {
  return read(scenarioSchema, data, problemsOf);
}
