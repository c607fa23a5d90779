import { baseOf, type Layout, type Problem, type Scenario, tableShape } from '@sandtable/engine';
import { inches, whollyInside } from '@sandtable/geometry';
import { layoutProblems, problemsOfLayouts } from '../../files/layout-problems.ts';
import { problemIf, repeatedRules } from '../../files/read.ts';
import type { RegimentsScenario } from './scenario-file.ts';
import type { ScenarioRule } from './scenario-rules.ts';

/** The front of a regiment of infantry. */
const PASSAGE = { impassable: 'blocking', widthMm: 100 };

export function tableProblems(scenario: Scenario, layout: Layout): Problem[] {
  return layoutProblems(scenario, layout, PASSAGE);
}

/** What would make a well-formed scenario unplayable. */
export function scenarioProblems(scenario: RegimentsScenario): Problem[] {
  const { rules, zones, tokens, width, depth } = scenario;
  const names = rules.map(({ rule }) => rule);
  const needed: ScenarioRule['rule'][] = names.includes('token-drop')
    ? ['battle-points', 'pick-up', 'token-dropped', 'token-captured']
    : ['battle-points'];
  const areTooNear = zones.some(({ shape }) => 2 * shape.depth + inches(2) > depth);
  const isOff = tokens.some((token) => !whollyInside(baseOf(token), tableShape(scenario)));
  const problems = [
    ...repeatedRules(rules),
    ...needed.flatMap((name) => problemIf(!names.includes(name), ['rules'], `${name} is needed`)),
    ...problemIf(width < inches(48), ['table'], 'an army needs 48″ of width to deploy'),
    ...problemIf(width < depth, ['table'], 'the players’ edges are the long ones, so the width comes first'),
    ...problemIf(areTooNear, ['deployment'], 'the zones must be at least 2″ apart'),
    ...problemIf(
      isOff,
      ['rules', names.indexOf('token-drop'), 'golden'],
      'the Golden Token is not on the table',
    ),
  ];
  return problems.length > 0 ? problems : problemsOfLayouts(scenario, tableProblems);
}
