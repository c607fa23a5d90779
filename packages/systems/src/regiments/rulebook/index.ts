import type { Chapter } from '@sandtable/engine';
import { everyTable } from '../../common/every-table.ts';
import type { RegimentsScenario } from '../scenario.ts';
import { fighting, orders, specialRules, units } from './core.ts';
import { scenarioChapter } from './scenario.ts';

export function rulebook(scenario: RegimentsScenario): Chapter[] {
  return [scenarioChapter(scenario), units, orders, fighting, specialRules, everyTable];
}
