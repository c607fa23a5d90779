import type { Scenario, Seat, Zone } from '@sandtable/engine';
import { type Box, boxBetween } from '@sandtable/geometry';
import { z } from 'zod';
import { TOKEN_RADIUS } from '../../common/ground.ts';
import { layoutsSchema, toLayout } from '../../common/layout-file.ts';
import {
  coordinateSchema,
  idSchema,
  nameSchema,
  pointSchema,
  read,
  scenarioFrontMatter,
  sideSchema,
} from '../../common/read.ts';
import { LOOKS } from '../looks.ts';
import type { Token } from '../state.ts';
import { scenarioProblems } from './scenario-problems.ts';
import { type ScenarioRule, scenarioRuleSchema } from './scenario-rules.ts';

export interface SkirmishScenario extends Scenario {
  readonly zones: readonly Zone<Box>[];
  readonly roles: readonly [string, string];
  readonly tokens: readonly Token[];
  readonly rounds: number;
  readonly initiative: Seat;
  readonly rules: readonly ScenarioRule[];
}

const spanSchema = z.tuple([coordinateSchema, coordinateSchema]);

const areaSchema = z
  .strictObject({ id: idSchema, name: nameSchema, side: sideSchema.optional(), x: spanSchema, y: spanSchema })
  .transform(({ id, name, side, x, y }): Zone<Box> => {
    return { id, name, seat: side ?? null, shape: boxBetween({ x: x[0], y: y[0] }, { x: x[1], y: y[1] }) };
  });

const objectiveSchema = z.strictObject({
  kind: z.enum(['herd', 'supplies']),
  name: nameSchema,
  at: pointSchema,
});

const scenarioSchema = z
  .strictObject({
    ...scenarioFrontMatter,
    system: z.literal('skirmish'),
    rounds: z.int().min(1).max(20),
    initiative: sideSchema,
    setupAreas: z.array(areaSchema).min(2).max(8),
    objectives: z.array(objectiveSchema).max(20),
    rules: z.array(scenarioRuleSchema).max(30),
    layouts: layoutsSchema(LOOKS),
  })
  .transform(
    ({ table: [width, depth], setupAreas, objectives, layouts, ...rest }): SkirmishScenario => ({
      ...rest,
      roles: ['Attacker', 'Defender'],
      width,
      depth,
      zones: setupAreas,
      tokens: objectives.map((objective, index) => {
        return { ...objective, id: `${objective.kind}-${index + 1}`, seat: null, radius: TOKEN_RADIUS };
      }),
      layouts: layouts.map((layout) => toLayout(layout, { x: width, y: depth })),
    }),
  );

export function readScenario(data: unknown): SkirmishScenario {
  return read(scenarioSchema, data, scenarioProblems);
}
