// Any game's list as a force for the open table.
import { count as counted } from '@sandtable/engine';
import { clamp } from '@sandtable/geometry';
import { sum } from '../../common/sum.ts';
import type { FileData } from '../../files/formats.ts';
import { MOST_CHARACTERS, MOST_OTHERS, MOST_PIECES } from '../../open/files/force-file.ts';
import { OPEN_LIMITS } from '../../open/state.ts';
import { type Answers, type Converted, fileName } from '../converted.ts';
import { distinct } from '../groups.ts';
import { type ArmyList, BARE, type BaseSize, type ListUnit, type Remark } from '../list.ts';
import { shortened } from '../words.ts';
import { fitted, lineOf, linesOf, roomFor } from './card-text.ts';
import { type Card, cardsOf } from './cards.ts';

export const BASE_SIDES = { min: OPEN_LIMITS.smallestBase, max: OPEN_LIMITS.largestBase };

/** What a card takes of a force's limit besides its stats and its text. */
const CARD_OVERHEAD = 110;

export function baseText({ shape, width, depth }: BaseSize): string {
  return shape === 'round' ? `${width} mm round` : `${width} × ${depth} mm ${shape}`;
}

/** A tray is one piece, so the largest units go on trays until the force is within its limit. */
function withinPieces(cards: readonly Card[], remarks: Remark[]): Card[] {
  let pieces = sum(cards, ({ files, count }) => (files ? 1 : count));
  const onTrays = new Set<Card>();
  for (const card of cards
    .filter(({ files, count }) => !files && count > 1)
    .sort((a, b) => b.count - a.count)) {
    if (pieces <= MOST_PIECES) break;
    pieces -= card.count - 1;
    onTrays.add(card);
  }
  const names = distinct([...onTrays].map(({ name }) => name)).join(', ');
  if (names)
    remarks.push({
      kind: 'guessed',
      text: `A force has at most ${MOST_PIECES} pieces, so these stand on trays: ${names}.`,
    });
  return cards.map((card) =>
    onTrays.has(card) ? { ...card, files: Math.ceil(Math.sqrt(card.count)) } : card,
  );
}

/** A force has no card of its own, so what belongs to the whole army is on its first. */
function withArmyRules([first, ...rest]: readonly Card[], { options }: ArmyList, remarks: Remark[]): Card[] {
  const lines = linesOf([{ ...BARE, name: '', options }]);
  if (!first || lines.length === 0) return first ? [first, ...rest] : [];
  const text = `The choices and rules of the whole army are on this unit’s card: ${shortened(lines[0]?.name ?? '', 300)}.`;
  remarks.push({ kind: 'by-hand', unit: first.name, text });
  return [{ ...first, lines: [...first.lines, lineOf(''), lineOf('THE WHOLE ARMY'), ...lines] }, ...rest];
}

function baseFile({ shape, width, depth }: BaseSize): FileData | number {
  const within = (side: number): number => clamp(side, BASE_SIDES.min, BASE_SIDES.max);
  return shape === 'round' ? within(width) : { shape, width: within(width), depth: within(depth) };
}

function unitFiles(entries: readonly FileData[], { points }: ListUnit): FileData[] {
  return Array.from({ length: Math.ceil(entries.length / (MOST_OTHERS + 1)) }, (_, part) => {
    const [main, ...others] = entries.slice(part * (MOST_OTHERS + 1), (part + 1) * (MOST_OTHERS + 1));
    const price = part === 0 && points !== null && { points: Math.max(0, Math.round(points)) };
    return { name: main?.name, ...price, ...main, ...(others.length > 0 && { others }) };
  });
}

export function toOpenForce(list: ArmyList, answers: Answers): Converted {
  const remarks: Remark[] = [];
  const listed = list.units.toSorted((a, b) => Number(!!a.isTerrain) - Number(!!b.isTerrain));
  const found = cardsOf({ ...list, units: listed }, answers);
  const cards = withArmyRules(withinPieces(found.cards, remarks), list, remarks);
  const budget = MOST_CHARACTERS - sum(cards, ({ stats }) => JSON.stringify(stats).length + CARD_OVERHEAD);
  const room = roomFor(
    cards.map(({ lines }) => lines),
    budget,
  );
  const entries = new Map<ListUnit, FileData[]>();
  for (const { unit, name, count, files, base, stats, lines } of cards) {
    const { text, cut } = fitted(lines, room);
    if (cut.length > 0)
      remarks.push({
        kind: 'left-out',
        unit: name,
        text: `Its card has no room for all of ${counted(cut.length, 'text')}: ${shortened(cut.join(', '), 300)}.`,
      });
    const entry = { name: fileName(name), count, ...(files && { files }), base: baseFile(base), stats, text };
    entries.set(unit, [...(entries.get(unit) ?? []), entry]);
  }
  if (list.units.some(({ points }) => !Number.isInteger(points ?? 0)))
    remarks.push({ kind: 'guessed', text: 'Each unit’s points are rounded to a whole number.' });
  const units = [...entries].flatMap(([unit, own]) => unitFiles(own, unit));
  const models = new Map<ListUnit, number>();
  for (const { unit, count } of cards)
    models.set(unit, (models.get(unit) ?? 0) + (unit.isTerrain ? 0 : count));
  return { file: { units }, questions: found.questions, remarks, models };
}
