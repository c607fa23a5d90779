import type { Chapter, Layout, RuleEntry } from '@sandtable/engine';
import { everyTableWith, PASSIVE_PLAY } from '../../common/every-table.ts';
import { entry, goal, house, ruling } from '../../common/rule-paragraphs.ts';
import { hasRule, ruleOf } from '../../common/scenario-rules.ts';
import { ruleEntries } from '../../files/rule-definition.ts';
import { withPlots } from '../lay-out.ts';
import { definitions } from '../modules/definitions.ts';
import type { DisksScenario } from '../scenario.ts';
import { describeQuiet, STAND_OFF } from '../stand-off.ts';
import { abilities, fighting, moving, turn } from './core.ts';

const everyTable = everyTableWith(
  PASSIVE_PLAY,
  'Their units wait, and throw no jokers in a brawl or a search. Markers that they have placed still count. They recruit nobody.',
);

function defeatEntry(scenario: DisksScenario): RuleEntry {
  const { turns } = scenario;
  const above = ruleOf(scenario, 'raven')?.extraTurnAbove;
  const spent = 'You lose as soon as you have no unit in play and none that you can recruit';
  if (turns === undefined) {
    return goal(
      'defeat',
      'Losing',
      house(`${spent}.`),
      'There is no turn limit.',
      house(
        `So that a stand-off ends, you also lose after ${STAND_OFF} turns running in which ${describeQuiet(scenario)}.`,
      ),
    );
  }
  const longer = above === undefined ? '' : ` (turn ${turns + 1}, above ${above} points)`;
  return goal('defeat', 'Losing', house(`${spent}, or when turn ${turns} ends${longer}.`));
}

/** A scenario's own rules, written from its modules and their parameters. */
function scenarioChapter(scenario: DisksScenario): Chapter {
  const { name, strengths, start } = scenario;
  const isHaunted = hasRule(scenario, 'raven');
  const strength = 'You choose a strength, and the defence is built to match.';
  const muster = `Up to ${start} points of your units start at your Home. The rest wait in your gang stack.`;
  return {
    title: name,
    entries: [
      // Only Ghost Creek's text gives the defence a strength, and only Raven's gives the attacker a start.
      entry(
        'strength',
        'Strength',
        isHaunted ? ruling(strength) : strength,
        'You play the attacker, and the table plays the defence.',
        house(`The choice is ${strengths.join(', ')} points.`),
      ),
      entry('muster', 'Starting units', isHaunted ? muster : ruling(muster)),
      ...ruleEntries(definitions, scenario),
      defeatEntry(scenario),
    ],
  };
}

export function rulebook(written: DisksScenario, layout?: Layout): Chapter[] {
  const scenario = withPlots(written, layout);
  const agreements = { ...everyTable, entries: everyTable.entries.filter(({ id }) => id !== 'tokens') };
  const jokerDamage = ruleOf(scenario, 'raven')?.jokerDamage ?? 1;
  return [scenarioChapter(scenario), turn, moving, fighting(jokerDamage), abilities, agreements];
}
