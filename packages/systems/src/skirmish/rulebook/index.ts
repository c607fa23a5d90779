import type { Chapter } from '@sandtable/engine';
import { everyTable } from '../../common/every-table.ts';
import type { SkirmishScenario } from '../scenario.ts';
import { fighting, weapons } from './fighting.ts';
import { ploysAndChems } from './ploys-and-chems.ts';
import { scenarioChapter } from './scenario.ts';
import { actions, position, turns } from './turns.ts';

export function rulebook(scenario: SkirmishScenario): Chapter[] {
  return [scenarioChapter(scenario), turns, position, actions, fighting, weapons, ploysAndChems, everyTable];
}
