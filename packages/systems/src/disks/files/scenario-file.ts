import type { Scenario, Seat, Terrain } from '@sandtable/engine';
import { circle, inches, type Point } from '@sandtable/geometry';
import { z } from 'zod';
import { nameSchema, pointSchema, read, scenarioFrontMatter } from '../../common/read.ts';
import { DEED_CARDS, type Deed, GROUNDS, HOMES, WELL } from '../deeds.ts';
import { townOf } from '../modules/random-town.ts';
import { ravenAt } from '../modules/raven.ts';
import { ATTACKER, DEFENDER } from '../state.ts';
import { deedShape } from '../town.ts';
import { scenarioProblems } from './scenario-problems.ts';
import { type ScenarioRule, scenarioRuleSchema } from './scenario-rules.ts';

export interface DisksScenario extends Scenario {
  readonly ground: string;
  /** What the defence is called, if not by its outfit's name. */
  readonly defenders?: string | undefined;
  /** The Homes, and any scenery: what stands on the table before the Deeds are drawn. */
  readonly fixtures: readonly Terrain[];
  readonly turns: number;
  readonly strengths: readonly number[];
  /** How many points of attackers may start on the table. */
  readonly start: number;
  readonly rules: readonly ScenarioRule[];
}

const homeSchema = z.strictObject({
  look: z.enum(Object.keys(HOMES) as (keyof typeof HOMES)[]),
  at: pointSchema,
});

function homeOf({ look, at }: z.output<typeof homeSchema>, owner: Seat): Deed {
  return {
    id: `home-${owner}`,
    kind: 'home',
    look,
    name: HOMES[look],
    shape: deedShape(at),
    cover: 'hard',
    owner,
    favours: null,
  };
}

function wellAt(at: Point): Terrain {
  return { kind: 'scenery', look: WELL, name: 'town well', shape: circle(at, inches(0.75)) };
}

const scenarioSchema = z
  .strictObject({
    ...scenarioFrontMatter,
    system: z.literal('disks'),
    ground: z.enum(GROUNDS),
    defenders: nameSchema.optional(),
    turns: z.int().min(1).max(40),
    strengths: z.array(z.int().min(12).max(100)).min(1).max(8),
    start: z.int().min(1).max(100),
    homes: z.strictObject({ attacker: homeSchema, defender: homeSchema }),
    well: pointSchema.optional(),
    rules: z.array(scenarioRuleSchema).max(20),
  })
  .transform(({ table: [width, depth], homes, well, ...rest }): DisksScenario => {
    const fixtures = [
      homeOf(homes.attacker, ATTACKER),
      homeOf(homes.defender, DEFENDER),
      ...(well ? [wellAt(well)] : []),
    ];
    // The real town is drawn when a game begins. This one only shows what it will be like.
    const sample = rest.rules.flatMap((params) =>
      params.rule === 'random-town' ? townOf([...DEED_CARDS.slice(1), DEED_CARDS[0]], params) : [],
    );
    return {
      ...rest,
      roles: ['Attacker'],
      width,
      depth,
      fixtures,
      zones: [],
      tokens: rest.rules.flatMap((params) => (params.rule === 'raven' ? ravenAt(params, 1) : [])),
      layouts: [{ id: 'random', name: 'Drawn at random', terrain: [...fixtures, ...sample] }],
    };
  });

export function readScenario(data: unknown): DisksScenario {
  return read(scenarioSchema, data, scenarioProblems);
}
