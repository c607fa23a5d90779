import { baseOf, type Layout, type Problem, type Scenario, tableShape } from '@sandtable/engine';
import { inches, whollyInside } from '@sandtable/geometry';
import { layoutProblems, problemsOfLayouts } from '../../files/layout-problems.ts';
import { problemIf, repeatedRules } from '../../files/problems.ts';
import type { RegimentsScenario } from './scenario-file.ts';
import type { ScenarioRule } from './scenario-rules.ts';

/** The front of a regiment of infantry. */
const PASSAGE = { impassable: 'blocking', widthMm: 100 };

/** Only tokens decide the winner, so a game needs every rule for them. */
const NEEDED: readonly ScenarioRule['rule'][] = [
  'token-drop',
  'pick-up',
  'token-dropped',
  'token-captured',
  'battle-points',
];

/** The depth of a regiment of infantry, rounded up, in inches. */
const LEAST_WITHIN = 4;

function scoringProblems({ rules }: RegimentsScenario): Problem[] {
  const scoring = rules.find((params) => params.rule === 'battle-points');
  if (!scoring) return [];
  const path = ['rules', rules.indexOf(scoring)];
  const hasPushTokens = rules.some((params) => params.rule === 'token-drop' && params.count > 0);
  const worths = hasPushTokens ? [scoring.push, scoring.golden] : [scoring.golden];
  return [
    ...problemIf(
      scoring.within < LEAST_WITHIN,
      [...path, 'within'],
      `a regiment needs ${LEAST_WITHIN}″ to be wholly across the line`,
    ),
    ...problemIf(
      worths.every(({ across, short }) => across + short === 0),
      path,
      'a token must be worth a point',
    ),
  ];
}

export function tableProblems(scenario: Scenario, layout: Layout): Problem[] {
  return layoutProblems(scenario, layout, PASSAGE);
}

/** What would make a well-formed scenario unplayable. */
export function scenarioProblems(scenario: RegimentsScenario): Problem[] {
  const { rules, zones, tokens, width, depth } = scenario;
  const names = rules.map(({ rule }) => rule);
  const areTooNear = zones.some(({ shape }) => 2 * shape.depth + inches(2) > depth);
  const isOff = tokens.some((token) => !whollyInside(baseOf(token), tableShape(scenario)));
  const problems = [
    ...repeatedRules(rules),
    ...NEEDED.flatMap((name) => problemIf(!names.includes(name), ['rules'], `${name} is needed`)),
    ...scoringProblems(scenario),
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
