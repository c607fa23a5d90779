import type { Chapter } from '@sandtable/engine';
import { everyTable } from '../../common/every-table.ts';
import type { SquadsScenario } from '../scenario.ts';
import { commands, reactions, shooting, units } from './core.ts';
import { scenarioChapter } from './scenario.ts';

export function rulebook(scenario: SquadsScenario): Chapter[] {
  return [scenarioChapter(scenario), units, commands, reactions, shooting, everyTable];
}
