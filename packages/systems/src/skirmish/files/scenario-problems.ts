import {
  baseOf,
  type Layout,
  type Problem,
  type Scenario,
  SEATS,
  tableShape,
  type Zone,
} from '@sandtable/engine';
import { type Box, boxInside, gapBetween, inches, whollyInside } from '@sandtable/geometry';
import { layoutProblems, problemsOfLayouts } from '../../files/layout-problems.ts';
import { problemIf, repeats } from '../../files/problems.ts';
import { BASE_RADIUS, shortEdges } from '../ground.ts';
import type { Token } from '../state.ts';
import type { SkirmishScenario } from './scenario-file.ts';
import type { ScenarioRule } from './scenario-rules.ts';

/** Room for the largest crew, loosely packed. */
const SMALLEST_AREA = { narrow: 3, square: 48 };

/** The kind of objective that a rule would do nothing without. */
const NEEDS: Partial<Record<ScenarioRule['rule'], Token['kind']>> = {
  spook: 'herd',
  lasso: 'herd',
  'herd-score': 'herd',
  carry: 'supplies',
};

function areaProblems(scenario: SkirmishScenario, { name, shape }: Zone<Box>, index: number): Problem[] {
  const { narrow, square } = SMALLEST_AREA;
  const path = ['setupAreas', index];
  const isSmall =
    Math.min(shape.width, shape.depth) < inches(narrow) ||
    shape.width * shape.depth < square * inches(1) * inches(1);
  const under = scenario.zones.slice(0, index).find((other) => gapBetween(shape, other.shape) < 0);
  return [
    ...problemIf(isSmall, path, `the ${name} must be ${narrow}″ across and ${square} square inches at least`),
    ...problemIf(!boxInside(shape, tableShape(scenario)), path, `the ${name} is not wholly on the table`),
    ...problemIf(under !== undefined, path, `the ${name} overlaps the ${under?.name}`),
  ];
}

function sideProblems({ zones, rules, roles }: SkirmishScenario): Problem[] {
  const rollOff = rules.findIndex(({ rule }) => rule === 'roll-off');
  if (rollOff >= 0) {
    return [
      ...problemIf(zones.length !== 2, ['setupAreas'], 'a roll-off needs exactly two'),
      ...problemIf(rollOff > 0, ['rules', rollOff], 'roll-off must come first'),
    ];
  }
  return SEATS.flatMap((seat) =>
    problemIf(
      !zones.some((zone) => zone.seat === seat),
      ['setupAreas'],
      `the ${roles[seat]} has none, and there is no roll-off`,
    ),
  );
}

/** A herd runs only along the table's length, so each side must lie one way or the other. */
function sidesShareLength({ zones }: SkirmishScenario): boolean {
  return zones.some((a, index) =>
    zones.slice(0, index).some((b) => {
      const areRivals = a.seat === null || a.seat !== b.seat;
      return areRivals && 2 * Math.abs(a.shape.centre.x - b.shape.centre.x) < a.shape.width + b.shape.width;
    }),
  );
}

function ruleProblems(scenario: SkirmishScenario, params: ScenarioRule, index: number): Problem[] {
  const { rules, tokens } = scenario;
  const { rule } = params;
  const path = ['rules', index];
  const before = rules.slice(0, index);
  const needed = rule === 'get-out' && params.needsSupplies ? 'supplies' : NEEDS[rule];
  const isLacking = needed !== undefined && !tokens.some(({ kind }) => kind === needed);
  const isEarly =
    rule === 'cheese-it' && !before.some((each) => each.rule === 'deploy' && each.side === params.side);
  return [
    ...problemIf(
      rule !== 'deploy' && before.some((each) => each.rule === rule),
      path,
      'only deploy may be named twice',
    ),
    ...problemIf(isLacking, path, `${rule} needs an objective of kind ${needed}`),
    ...problemIf(
      needed === 'supplies' && !rules.some((each) => each.rule === 'carry'),
      path,
      'get-out needs carry, to bring the supplies to an edge',
    ),
    ...problemIf(
      rule === 'get-out' && scenario.width === scenario.depth,
      path,
      'a square table has no short edges to get out by',
    ),
    ...problemIf(isEarly, path, 'cheese-it must come after that side’s deploy'),
    ...problemIf(
      rule === 'spook' && sidesShareLength(scenario),
      path,
      'herds run left or right, so spook needs the sides’ Setup Areas to lie left and right of each other',
    ),
  ];
}

function scoringProblems({ rules }: SkirmishScenario): Problem[] {
  const has = (name: ScenarioRule['rule']): boolean => rules.some(({ rule }) => rule === name);
  const canScore = has('herd-score') || has('bounty') || (has('get-out') && has('carry'));
  return problemIf(!canScore, ['rules'], 'nobody could score. Add herd-score, bounty, or get-out with carry');
}

function deployProblems({ rules, roles }: SkirmishScenario): Problem[] {
  return SEATS.flatMap((seat) => {
    const times = rules.filter((each) => each.rule === 'deploy' && each.side === seat).length;
    return problemIf(times !== 1, ['rules'], `the ${roles[seat]} must deploy exactly once`);
  });
}

export function tableProblems(scenario: Scenario, layout: Layout): Problem[] {
  const { rules } = scenario as SkirmishScenario;
  const edges = shortEdges(scenario);
  return layoutProblems(scenario, layout, { impassable: 'tall', widthMm: 30 }, (ground) =>
    rules.some(({ rule }) => rule === 'get-out') && !edges.some((edge) => ground.reaches(edge, BASE_RADIUS))
      ? ['terrain cuts off both short edges, so nobody could get out']
      : [],
  );
}

/** What would make a well-formed scenario unplayable. */
export function scenarioProblems(scenario: SkirmishScenario): Problem[] {
  const { zones, rules, tokens, width, depth } = scenario;
  const ids = zones.map(({ id }) => id);
  const problems = [
    ...problemIf(width < depth, ['table'], 'the long side comes first'),
    ...repeats(ids, (index) => ['setupAreas', index, 'id'], 'each needs an id of its own'),
    ...zones.flatMap((zone, index) => areaProblems(scenario, zone, index)),
    ...sideProblems(scenario),
    ...tokens.flatMap((token, index) =>
      problemIf(
        !whollyInside(baseOf(token), tableShape(scenario)),
        ['objectives', index],
        `the ${token.name} is not wholly on the table`,
      ),
    ),
    ...rules.flatMap((params, index) => ruleProblems(scenario, params, index)),
    ...deployProblems(scenario),
    ...scoringProblems(scenario),
  ];
  return problems.length > 0 ? problems : problemsOfLayouts(scenario, tableProblems);
}
