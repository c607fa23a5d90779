// A table, as it is copied from a spreadsheet or written in Markdown.
import { refuse } from '../../limits.ts';
import { isBlank, oneLine } from '../../words.ts';
import { withoutEmphasis } from './line.ts';

const COLUMNS = {
  name: /^(units?|names?|unit name)$/i,
  models: /^(models|count|number|size|qty|quantity)$/i,
  points: /^(points|pts|cost)$/i,
};
/** It may hold line breaks, and its own quotes are doubled. */
const QUOTED_CELL = /(^|\t)"((?:[^"\t]|"")*)"(?=\t|$)/gm;

function hasHeadings(cells: readonly string[]): boolean {
  return [COLUMNS.name, COLUMNS.points].every((column) => cells.some((cell) => column.test(cell)));
}

function cellsOf(line: string): string[] {
  const cells = line.includes('\t') ? line.split('\t') : line.trim().replace(/^\|/, '').split('|');
  return cells.map((cell) => withoutEmphasis(cell).trim());
}

/** A row as a unit's line, with its other cells as options under it. */
function unitLine(cells: readonly string[], headings: readonly string[]): string {
  const places = Object.values(COLUMNS).map((column) => headings.findIndex((cell) => column.test(cell)));
  const [name = '', size = '', cost = ''] = places.map((place) => cells[place]);
  const models = /^(\d+)(?:[.,]0+)?$/.exec(size)?.[1];
  const price = isBlank(cost) ? '' : ` (${cost.replace(/ ?(pts|points)$/i, '')} pts)`;
  if (/^total/i.test(name)) return `${name}${price}${models ? `\nModels: ${models}` : ''}`;
  const others = cells.flatMap((cell, place) => {
    const isRead = places.includes(place) && (place !== places[1] || models);
    return isRead || isBlank(cell) ? [] : `\n- ${headings[place] ? `${headings[place]}: ` : ''}${cell}`;
  });
  return `${name}${models ? ` [${models} models]` : ''}${price}${others.join('')}`;
}

/** The rows under a row of headings become a line for each unit. Other text is unchanged. */
export function withoutCells(text: string): string {
  const lines = text
    .replace(QUOTED_CELL, (_, tab: string, cell: string) => tab + oneLine(cell.replaceAll('""', '"')))
    .split('\n');
  if (!lines.map(cellsOf).some(hasHeadings)) {
    const isSeparated = (line: string): boolean =>
      hasHeadings(line.replaceAll('"', '').split(/[,;]/).map(oneLine));
    if (text.split('\n').some(isSeparated))
      refuse('It is a spreadsheet. Open it, copy its cells with their headings, and paste those');
    return text;
  }
  let headings: readonly string[] | undefined;
  return lines
    .flatMap((line) => {
      const cells = cellsOf(line);
      if (hasHeadings(cells)) headings = cells;
      // The rule under Markdown's headings.
      if (cells === headings || (cells.length > 1 && cells.every((cell) => /^[:-]*$/.test(cell)))) return [];
      return headings && cells.length > 1 ? unitLine(cells, headings) : line;
    })
    .join('\n');
}
