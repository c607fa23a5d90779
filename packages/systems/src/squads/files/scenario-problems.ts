import type { Layout, Problem, Scenario } from '@sandtable/engine';
import { formatInches, inches, millimetres } from '@sandtable/geometry';
import { TOKEN_RADIUS } from '../../common/ground.ts';
import { layoutProblems, problemsOfLayouts } from '../../files/layout-problems.ts';
import type { OpenGround } from '../../files/open-ground.ts';
import { problemIf, repeatedRules } from '../../files/problems.ts';
import { awayFromEdges } from '../ground.ts';
import type { SquadsScenario } from './scenario-file.ts';

/** The least that the objectives need to be placed in, in inches. */
const LEAST_MIDDLE = 12;
/** The open ground that each needs, in square inches. */
const ROOM_FOR_ONE = 4;

const PASSAGE = { impassable: 'blocking', widthMm: 32 };

/** The players place them anywhere in the middle, so all of its open ground must be within reach. */
function objectiveProblems(scenario: SquadsScenario, ground: OpenGround): string[] {
  const placing = scenario.rules.find((params) => params.rule === 'place-objectives');
  if (!placing) return [];
  const middle = awayFromEdges(scenario, placing.fromEdges);
  if (ground.areaIn(middle) < placing.count * ROOM_FOR_ONE)
    return ['terrain leaves no room for the objectives'];
  const range = scenario.rules.find((params) => params.rule === 'forced-pick-up')?.range ?? 0;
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
  const { rules, zones, width, depth, turns } = scenario;
  const names = rules.map(({ rule }) => rule);
  const needed = names.includes('forced-pick-up') ? (['place-objectives', 'objective-dropped'] as const) : [];
  const margin = rules.find((params) => params.rule === 'place-objectives')?.fromEdges ?? 0;
  const firstPickUp = rules.find((params) => params.rule === 'forced-pick-up')?.fromTurn;
  const narrowest = Math.min(width, depth);
  const problems = [
    ...repeatedRules(rules),
    ...needed.flatMap((name) =>
      problemIf(
        !names.includes(name),
        ['rules', names.indexOf('forced-pick-up')],
        `forced-pick-up needs ${name}`,
      ),
    ),
    ...problemIf(
      firstPickUp === undefined && (names.includes('place-objectives') || !names.includes('annihilation')),
      ['rules'],
      'without forced-pick-up no objective can be taken. Add it, or have only annihilation',
    ),
    ...problemIf(
      (firstPickUp ?? 0) > turns,
      ['rules', names.indexOf('forced-pick-up'), 'fromTurn'],
      `the game ends after turn ${turns}`,
    ),
    ...problemIf(width < depth, ['table'], 'the players’ edges are the long ones, so the width comes first'),
    ...problemIf(
      zones.some(({ shape }) => 2 * shape.radius > narrowest),
      ['deployment'],
      'the corners may not overlap',
    ),
    ...problemIf(
      inches(2 * margin + LEAST_MIDDLE) > narrowest,
      ['rules', names.indexOf('place-objectives'), 'fromEdges'],
      `must leave ${LEAST_MIDDLE}″ for the objectives`,
    ),
  ];
  return problems.length > 0 ? problems : problemsOfLayouts(scenario, tableProblems);
}
