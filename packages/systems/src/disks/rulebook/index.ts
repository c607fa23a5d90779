import type { Chapter } from '@sandtable/engine';
import { everyTable } from '../../common/every-table.ts';
import { ruleOf } from '../../common/scenario-rules.ts';
import type { DisksScenario } from '../scenario.ts';
import { abilities, fighting, moving, turn } from './core.ts';
import { scenarioChapter } from './scenario.ts';

export function rulebook(scenario: DisksScenario): Chapter[] {
  const agreements = { ...everyTable, entries: everyTable.entries.filter(({ id }) => id !== 'tokens') };
  const jokerDamage = ruleOf(scenario, 'raven')?.jokerDamage ?? 1;
  return [scenarioChapter(scenario), turn, moving, fighting(jokerDamage), abilities, agreements];
}
