import type { Layout, Problem, Scenario } from '@sandtable/engine';
import { formatInches, inches, millimetres } from '@sandtable/geometry';
import { TOKEN_RADIUS } from '../../common/ground.ts';
import { hasRule, ruleOf } from '../../common/scenario-rules.ts';
import { layoutProblems, problemsOfLayouts } from '../../files/layout-problems.ts';
import type { OpenGround } from '../../files/open-ground.ts';
import { problemIf, repeatedRules } from '../../files/problems.ts';
import { ruleProblems } from '../../files/rule-definition.ts';
import { awayFromEdges } from '../ground.ts';
import { definitions } from '../modules/definitions.ts';
import type { SquadsScenario } from '../scenario.ts';

/** The open ground that each needs, in square inches. */
const ROOM_FOR_ONE = 4;

const PASSAGE = { impassable: 'blocking', widthMm: 32 };

/** The players place them anywhere in the middle, so all of its open ground must be within reach. */
function objectiveProblems(scenario: SquadsScenario, ground: OpenGround): string[] {
  const placing = ruleOf(scenario, 'place-objectives');
  if (!placing) return [];
  const middle = awayFromEdges(scenario, placing.fromEdges);
  if (ground.areaIn(middle) < placing.count * ROOM_FOR_ONE)
    return ['terrain leaves no room for the objectives'];
  const range = ruleOf(scenario, 'forced-pick-up')?.range ?? 0;
  const yard = ground.cutOffIn(middle, inches(range) + TOKEN_RADIUS + millimetres(PASSAGE.widthMm / 2));
  if (!yard) return [];
  const place = `${formatInches(yard.x)} across and ${formatInches(yard.y)} down`;
  return [`terrain walls in the ground at ${place}, where an objective could be put out of reach`];
}

export function tableProblems(scenario: Scenario, layout: Layout): Problem[] {
  return layoutProblems(scenario, layout, PASSAGE, (ground) =>
    objectiveProblems(scenario as SquadsScenario, ground),
  );
}

/** What would make a well-formed scenario unplayable. */
export function scenarioProblems(scenario: SquadsScenario): Problem[] {
  const { rules, zones, width, depth } = scenario;
  const isOnlyAFight = hasRule(scenario, 'annihilation') && !hasRule(scenario, 'place-objectives');
  const problems = [
    ...repeatedRules(rules),
    ...ruleProblems(definitions, scenario),
    ...problemIf(
      !hasRule(scenario, 'forced-pick-up') && !isOnlyAFight,
      ['rules'],
      'without forced-pick-up no objective can be taken. Add it, or have only annihilation',
    ),
    ...problemIf(width < depth, ['table'], 'the players’ edges are the long ones, so the width comes first'),
    ...problemIf(
      zones.some(({ shape }) => 2 * shape.radius > Math.min(width, depth)),
      ['deployment'],
      'the corners may not overlap',
    ),
  ];
  return problems.length > 0 ? problems : problemsOfLayouts(scenario, tableProblems);
}
