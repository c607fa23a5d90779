import type { Length, Point, Route, Stance } from '@sandtable/geometry';
import { applyPatches, enablePatches, type Patch, setAutoFreeze } from 'immer';
import type { GameState, Piece, PieceId, RuleId, Seat } from './state.ts';

enablePatches();
// Freezing is slow, and so is reading what is frozen. Tests freeze each state themselves, to catch a rule that edits one.
setAutoFreeze(false);

/** A sentence for the log. Pieces and sides stay references, so that their names are never parsed. */
export type Sentence = readonly (string | PieceReference | { readonly side: Seat })[];

interface PieceReference {
  readonly piece: PieceId;
  /** Its name at the time, for a piece that may be renamed or deleted. */
  readonly name?: string;
}

export function named({ id, name }: Piece): PieceReference {
  return { piece: id, name };
}

export interface Die {
  /** Its place in the game's stream of dice. */
  readonly position: number;
  readonly face: number;
  readonly outcome?: 'hit' | 'miss';
  /** A die that the rules set apart from the rest of its roll, by the name that they give it. */
  readonly special?: string;
}

export interface Roll {
  readonly sides: number;
  readonly dice: readonly Die[];
  /** What was needed: "5 or less". */
  readonly need?: string;
  /** What was thrown, if not dice: the system draws it as such. */
  readonly of?: string;
  /** A random draw, such as a shuffle's. It is recorded, but the log shows only its result. */
  readonly quiet?: true;
  /** A player rolled it by hand. It is shown sorted. */
  readonly isLoose?: true;
}

/** The animation that the client plays for an event. */
export type Show =
  | { readonly kind: 'travel'; readonly piece: PieceId; readonly route: Route }
  | { readonly kind: 'flips'; readonly piece: PieceId; readonly route: Route }
  | { readonly kind: 'manoeuvre'; readonly piece: PieceId; readonly stances: readonly Stance[] }
  /** These pieces go together from where they were to where they are. */
  | { readonly kind: 'slide'; readonly pieces: readonly PieceId[] }
  | { readonly kind: 'shot'; readonly from: readonly Point[]; readonly to: Point }
  | { readonly kind: 'blow'; readonly from: Point; readonly to: Point }
  | { readonly kind: 'blast'; readonly from: Point; readonly to: Point; readonly radius: Length }
  /** A light of some colour winds its way to a piece of this radius, and rings it. */
  | {
      readonly kind: 'spell';
      readonly from: Point;
      readonly to: Point;
      readonly radius: Length;
      readonly colour: string;
    }
  | { readonly kind: 'caption'; readonly at: Point; readonly text: string };

export function caption(at: Point, text: string): Show {
  return { kind: 'caption', at, text };
}

/** Something for the battle report to count. Without a piece, it is the whole side's doing. */
export interface Stat {
  readonly seat: Seat;
  readonly piece?: PieceId;
  /** In the system's words, fit to head a column: "Damage dealt". */
  readonly name: string;
  readonly amount: number;
}

/** The successes that a roll gave a seat, with the mean and variance expected before it was thrown. */
export interface Luck {
  readonly seat: Seat;
  readonly got: number;
  readonly expected: number;
  readonly variance: number;
}

/** What happened, and under which rule. Without `text` it is bookkeeping, and stays out of the log. */
export interface Report {
  readonly rule: RuleId;
  /** Other rules that shaped it, such as a weapon's traits. */
  readonly also?: readonly RuleId[];
  readonly seat?: Seat;
  readonly text?: Sentence;
  /** Pieces that it concerns, besides any that its text refers to or its show moves. */
  readonly about?: readonly PieceId[];
  /** How the result was worked out: modifiers, thresholds. */
  readonly detail?: string;
  /** Set on the first event of a stage, such as a Round. */
  readonly heading?: true;
  /** On a heading, the round of the game that it falls in. The first to name a round begins it. */
  readonly round?: number;
  readonly roll?: Roll;
  readonly luck?: readonly Luck[];
  readonly show?: Show;
  /**
   * Set when a manoeuvre revises the piece's previous one. `show` has only the adjustment, and this is the whole move
   * that now counts.
   */
  readonly instead?: readonly Stance[];
  readonly feats?: readonly Stat[];
  /** A piece leaves the game, and the system's word for how: "Routed". */
  readonly exit?: { readonly piece: PieceId; readonly fate: string };
  /** A face-down value is shown, with the salt that proves it. */
  readonly turnedUp?: { readonly piece: PieceId; readonly value: number; readonly salt: string };
  /** The game was restored from a backup. This is the commitment to the seed of its dice from this revision on. */
  readonly newCommitment?: string;
}

export type Change = Patch;

export interface GameEvent extends Report {
  readonly changes: readonly Change[];
}

export function applyChanges<S extends GameState>(state: S, changes: readonly Change[]): S {
  return applyPatches(state, changes);
}

/** The state after some events. It needs no rules, so an old game replays after any rules fix. */
export function applyEvents<S extends GameState>(state: S, events: readonly GameEvent[]): S {
  return applyChanges(
    state,
    events.flatMap((event) => event.changes),
  );
}

/** Writes a sentence: say`${shooter} fires at ${target}`. A side is `{ side: seat }`. */
export function say(
  words: TemplateStringsArray,
  ...values: (string | number | Piece | { readonly side: Seat })[]
): Sentence {
  const parts: Sentence[number][] = [];
  for (const [index, text] of words.entries()) {
    const value = values[index] ?? '';
    if (typeof value === 'object') parts.push(text, 'id' in value ? { piece: value.id } : value);
    else parts.push(`${text}${value}`);
  }
  return parts.filter((part) => part !== '');
}

/** "1 Hit", "2 Hits". */
export function count(amount: number, one: string, many = `${one}s`): string {
  return `${amount} ${amount === 1 ? one : many}`;
}

/** A sentence of the log as plain text. */
export function wordsOf({ pieces, sides }: GameState, sentence: Sentence): string {
  return sentence
    .map((part) => {
      if (typeof part === 'string') return part;
      return ('side' in part ? sides[part.side].name : (part.name ?? pieces[part.piece]?.name)) ?? '';
    })
    .join('');
}
