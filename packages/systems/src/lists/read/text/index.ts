import { LIST_LIMITS, refuse } from '../../limits.ts';
import type { ArmyList } from '../../list.ts';
import { withoutCells } from './cells.ts';
import { readOutline } from './outline.ts';
import { readStatTables } from './stat-tables.ts';

export function readTextList(text: string): ArmyList {
  if (text.length > LIST_LIMITS.characters)
    refuse(
      `It has more than ${LIST_LIMITS.characters.toLocaleString('en')} characters, which is too many for a list in text`,
    );
  const list = readStatTables(text) ?? readOutline(withoutCells(text));
  if (list.units.length === 0)
    refuse(
      'No units were found in it. Each needs a line of its own with its points or its number, such as “10 Spearmen (120 pts)”',
    );
  const garbled = {
    kind: 'guessed',
    text: 'Some letters could not be read, and show as �. Save the file as UTF-8 to keep them.',
  } as const;
  return { ...list, isText: true, remarks: [...list.remarks, ...(text.includes('\uFFFD') ? [garbled] : [])] };
}
