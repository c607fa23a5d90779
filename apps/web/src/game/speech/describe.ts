// The table in words, for those who cannot see it.
import {
  bodiesOf,
  type Forecast,
  type GameState,
  type Piece,
  type Sentence,
  shapeOf,
} from '@sandtable/engine';
import { formatInches, gapBetween, type Point, routeEnd } from '@sandtable/geometry';
import type { Plan } from '../../tools/plan.ts';
import type { LogLine } from '../side/log-lines.ts';
import { formatChance } from '../table/chance.ts';
import { captionOf } from '../table/sketch-plan.ts';

function spoken(parts: readonly (string | false | undefined)[]): string {
  return parts.flatMap((part) => (part ? part.replace(/[.!?]?$/, (end) => end || '.') : [])).join(' ');
}

function wordsOf({ sides, pieces }: GameState, sentence: Sentence): string {
  return sentence
    .map((part) => {
      if (typeof part === 'string') return part;
      return 'side' in part ? sides[part.side].name : pieces[part.piece]?.name;
    })
    .join('');
}

export function describeLine(state: GameState, { text, rolls, details }: LogLine): string {
  const faces = rolls.flatMap(({ dice, of }) => (of ? [] : dice.map(({ face }) => face)));
  return spoken([wordsOf(state, text), faces.length > 0 && `Dice: ${faces.join(', ')}`, ...details]);
}

export function describePlace({ x, y }: Point): string {
  return `${formatInches(x)} across, ${formatInches(y)} down`;
}

/** Whose it is, where it is, and how far from the piece that is acting. */
export function describePiece(state: GameState, piece: Piece, acting: Piece | undefined): string {
  const own = acting && acting !== piece ? bodiesOf(state, acting.id) : [];
  const gaps = own.flatMap((a) => bodiesOf(state, piece.id).map((b) => gapBetween(shapeOf(a), shapeOf(b))));
  return spoken([
    piece.seat === null ? piece.name : `${piece.name}, of ${state.sides[piece.seat].name}`,
    gaps.length > 0 && `${formatInches(Math.max(0, Math.min(...gaps)))} from ${acting?.name}`,
    !!piece.at && describePlace(piece.at),
  ]);
}

function describeForecast(
  { pieces }: GameState,
  { pool, odds = [], notes = [], marks = [] }: Forecast,
): string[] {
  const chances = odds.map(({ piece, outcomes }) => {
    const possible = outcomes.filter(({ chance }) => chance > 0);
    return `${pieces[piece]?.name}: ${possible.map(({ label, chance }) => `${label} ${formatChance(chance)}`).join(', ')}`;
  });
  return [
    ...(pool ? [pool.title, pool.need] : []),
    ...chances,
    ...notes,
    ...marks.flatMap(({ label }) => label ?? []),
  ];
}

export function describePlan(state: GameState, plan: Plan): string {
  const { offer, preview, route, draft } = plan;
  const way = route ?? draft?.routes[draft.lead];
  return spoken([
    offer.label,
    captionOf(state, plan),
    way && `To ${describePlace(routeEnd(way))}`,
    ...(preview.refusal
      ? [`Not allowed: ${preview.refusal.text}`]
      : describeForecast(state, preview.forecast)),
  ]);
}
