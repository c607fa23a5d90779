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
import { hasRule } from '../../common/scenario-rules.ts';
import { layoutProblems, problemsOfLayouts } from '../../files/layout-problems.ts';
import { problemIf, repeats } from '../../files/problems.ts';
import { ruleProblems } from '../../files/rule-definition.ts';
import { BASE_RADIUS, shortEdges } from '../ground.ts';
import { definitions } from '../modules/definitions.ts';
import type { SkirmishScenario } from '../scenario.ts';

/** Room for the largest crew, loosely packed. */
const SMALLEST_AREA = { narrow: 3, square: 48 };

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

function sideProblems(scenario: SkirmishScenario): Problem[] {
  const { zones, roles } = scenario;
  if (hasRule(scenario, 'roll-off'))
    return problemIf(zones.length !== 2, ['setupAreas'], 'a roll-off needs exactly two');
  return SEATS.flatMap((seat) =>
    problemIf(
      !zones.some((zone) => zone.seat === seat),
      ['setupAreas'],
      `the ${roles[seat]} has none, and there is no roll-off`,
    ),
  );
}

function scoringProblems(scenario: SkirmishScenario): Problem[] {
  const canScore =
    hasRule(scenario, 'herd-score') ||
    hasRule(scenario, 'bounty') ||
    (hasRule(scenario, 'get-out') && hasRule(scenario, 'carry'));
  return problemIf(!canScore, ['rules'], 'nobody could score. Add herd-score, bounty, or get-out with carry');
}

function deployProblems({ rules, roles }: SkirmishScenario): Problem[] {
  return SEATS.flatMap((seat) => {
    const times = rules.filter((each) => each.rule === 'deploy' && each.side === seat).length;
    return problemIf(times !== 1, ['rules'], `the ${roles[seat]} must deploy exactly once`);
  });
}

export function tableProblems(scenario: Scenario, layout: Layout): Problem[] {
  const edges = shortEdges(scenario);
  return layoutProblems(scenario, layout, { impassable: 'tall', widthMm: 30 }, (ground) =>
    hasRule(scenario as SkirmishScenario, 'get-out') &&
    !edges.some((edge) => ground.reaches(edge, BASE_RADIUS))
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
    ...repeats(
      rules.map(({ rule }, index) => (rule === 'deploy' ? index : rule)),
      (index) => ['rules', index],
      'only deploy may be named twice',
    ),
    ...ruleProblems(definitions, scenario),
    ...deployProblems(scenario),
    ...scoringProblems(scenario),
  ];
  return problems.length > 0 ? problems : problemsOfLayouts(scenario, tableProblems);
}
