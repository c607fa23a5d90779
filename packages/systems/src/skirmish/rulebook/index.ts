import { type Chapter, count } from '@sandtable/engine';
import { blockKeyEntries, merged } from '../../blocks/files/scenario.ts';
import { everyTableWith, PASSIVE_PLAY } from '../../common/every-table.ts';
import { convention, goal, ruling } from '../../common/rule-paragraphs.ts';
import { hasRule } from '../../common/scenario-rules.ts';
import { ruleEntries } from '../../files/rule-definition.ts';
import { VOCABULARY } from '../blocks/vocabulary.ts';
import { definitions } from '../modules/definitions.ts';
import { ROLES, type SkirmishScenario } from '../scenario.ts';
import { fromEarlierGames } from './campaign.ts';
import { fighting, weapons } from './fighting.ts';
import { ploysAndChems } from './ploys-and-chems.ts';
import { perks } from './special.ts';
import { actions, position, turns } from './turns.ts';

const everyTable = everyTableWith(
  PASSIVE_PLAY,
  'Their Turn ends, and they Pass in every Round. An attack that has not been rolled is lost, and Hits that have been rolled land with no ' +
    'Critical Effect. A Confused model takes Fatigue, and flees only if it must.',
);

const ROLL_OFF = convention(
  'roll-off',
  'Roll Offs',
  'Each player rolls a die, again on a tie, and the lower wins.',
);

/** A scenario's own rules, written from its modules and their parameters. */
function scenarioChapter(scenario: SkirmishScenario): Chapter {
  const entries = merged([
    ...blockKeyEntries(VOCABULARY, scenario),
    ...ruleEntries(definitions, { ...scenario, roles: ROLES }),
    ...((scenario.blocks || hasRule(scenario, 'choose-attacker')) && !hasRule(scenario, 'roll-off')
      ? [ROLL_OFF]
      : []),
  ]);
  const isPlain = !hasRule(scenario, 'victory');
  // A rule adds to this entry by giving one with the same id.
  const victory = goal(
    'victory',
    'Winning',
    `The game lasts ${count(scenario.rounds, 'Round')} at most${isPlain ? ', and the higher score wins' : ''}.`,
    ...entries.flatMap(({ id, passages }) => (id === 'victory' ? passages : [])),
    ...(isPlain ? [ruling('Equal scores are a draw, and nobody has the winner’s rewards.')] : []),
  );
  return { title: scenario.name, entries: [victory, ...entries.filter(({ id }) => id !== 'victory')] };
}

export function rulebook(scenario: SkirmishScenario): Chapter[] {
  return [
    scenarioChapter(scenario),
    turns,
    position,
    actions,
    fighting,
    weapons,
    perks,
    ploysAndChems,
    fromEarlierGames,
    everyTable,
  ];
}
