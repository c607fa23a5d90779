import { baseOf, SEATS, tableShape } from '@sandtable/engine';
import { boxInside, inches, whollyInside } from '@sandtable/geometry';
import { layoutProblems } from '../../common/layout-file.ts';
import { allDifferent } from '../../common/read.ts';
import type { SkirmishScenario } from './scenario-file.ts';

/** Room for the largest crew, loosely packed. */
const SMALLEST_AREA = { narrow: 3, square: 48 };

function areaProblems(scenario: SkirmishScenario): string[] {
  const { zones, rules, roles } = scenario;
  const problems: string[] = [];
  if (!allDifferent(zones.map(({ id }) => id))) problems.push('setupAreas: each needs an id of its own');
  for (const { name, shape } of zones) {
    const isNarrow = Math.min(shape.width, shape.depth) < inches(SMALLEST_AREA.narrow);
    if (isNarrow || shape.width * shape.depth < SMALLEST_AREA.square * inches(1) * inches(1)) {
      problems.push(
        `setupAreas: the ${name} must be ${SMALLEST_AREA.narrow}″ across and ${SMALLEST_AREA.square} square inches at least`,
      );
    }
    if (!boxInside(shape, tableShape(scenario))) {
      problems.push(`setupAreas: the ${name} is not wholly on the table`);
    }
  }
  if (rules.some(({ rule }) => rule === 'roll-off')) {
    if (zones.length !== 2) problems.push('setupAreas: a roll-off needs exactly two');
    if (rules[0]?.rule !== 'roll-off') problems.push('rules: roll-off must come first');
    return problems;
  }
  const homeless = SEATS.filter((seat) => !zones.some((zone) => zone.seat === seat));
  return [
    ...problems,
    ...homeless.map((seat) => `setupAreas: the ${roles[seat]} has none, and there is no roll-off`),
  ];
}

function ruleProblems({ rules, roles }: SkirmishScenario): string[] {
  const once = rules.filter(({ rule }) => rule !== 'deploy').map(({ rule }) => rule);
  const undeployed = SEATS.filter(
    (seat) => rules.filter((each) => each.rule === 'deploy' && each.side === seat).length !== 1,
  );
  return [
    ...(allDifferent(once) ? [] : ['rules: only deploy may be named twice']),
    ...undeployed.map((seat) => `rules: the ${roles[seat]} must deploy exactly once`),
  ];
}

function groundProblems(scenario: SkirmishScenario): string[] {
  const lost = scenario.tokens.filter((token) => !whollyInside(baseOf(token), tableShape(scenario)));
  return [
    ...lost.map(({ name }) => `objectives: the ${name} is not wholly on the table`),
    ...layoutProblems(scenario, 'tall'),
  ];
}

/** What would make a well-formed scenario unplayable. */
export function scenarioProblems(scenario: SkirmishScenario): string[] {
  return [...areaProblems(scenario), ...ruleProblems(scenario), ...groundProblems(scenario)];
}
