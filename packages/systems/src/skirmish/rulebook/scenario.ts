import { type Chapter, count } from '@sandtable/engine';
import { goal, ruling } from '../../common/rule-paragraphs.ts';
import { ruleEntries } from '../../files/rule-definition.ts';
import { definitions } from '../modules/definitions.ts';
import type { SkirmishScenario } from '../scenario.ts';

/** A scenario's own rules, written from its modules and their parameters. */
export function scenarioChapter(scenario: SkirmishScenario): Chapter {
  const entries = ruleEntries(definitions, scenario);
  // A rule adds to this entry by giving one with the same id.
  const victory = goal(
    'victory',
    'Winning',
    `The game lasts ${count(scenario.rounds, 'Round')} at most, and the higher score wins.`,
    ...entries.flatMap(({ id, passages }) => (id === 'victory' ? passages : [])),
    ruling('Equal scores are a draw, and nobody has the winner’s rewards.'),
  );
  return { title: scenario.name, entries: [victory, ...entries.filter(({ id }) => id !== 'victory')] };
}
