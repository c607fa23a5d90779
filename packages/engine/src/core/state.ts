import {
  type Angle,
  type Box,
  blockAt,
  boxBetween,
  type Circle,
  circle,
  type Footprint,
  type Length,
  type Measure,
  type Point,
  type Shape,
} from '@sandtable/geometry';
import type { Aids } from './aids.ts';

export type Seat = 0 | 1;
export const SEATS: readonly Seat[] = [0, 1];

export function opponent(seat: Seat): Seat {
  return seat === 0 ? 1 : 0;
}

/** Names a rule in events, refusals and the rules pages, such as `lasso`. */
export type RuleId = string;
export type PieceId = string;

/** One of a hand of values, which are shuffled in secret. */
export interface Dealt {
  /** Tells this shuffle from the game's others. */
  readonly deal: string;
  readonly hand: readonly number[];
  readonly index: number;
  /** Missing until it has been dealt. */
  readonly hash?: string;
  /** Only in the private copy of the state that `withValues` makes. */
  readonly value?: number;
}

export interface FaceDown extends Dealt {
  readonly hash: string;
  /** Who may look at it, if anyone. */
  readonly knownTo: Seat | null;
}

/** What the players have agreed to change in a roll. A modifier above 0 favours whoever rolls. */
export interface RollChange {
  readonly dice: number;
  readonly modifier: number;
  readonly reason: string;
}

/** Anything that stands on the table and can move. A piece that leaves keeps its entry, with no place. */
export interface Piece {
  readonly id: PieceId;
  readonly kind: string;
  readonly name: string;
  readonly seat: Seat | null;
  /** The radius of its base or, for a block, of the circle round its base. */
  readonly radius: Length;
  /** A block has a rectangular base, and faces some way. */
  readonly footprint?: Footprint;
  readonly facing?: Angle;
  readonly at: Point | null;
  /** Where pieces may overlap, the higher layer lies on top. */
  readonly layer?: number;
  /** Set on a group, which has no base of its own. Its `at` is the middle of these pieces. */
  readonly members?: readonly PieceId[];
  /** What a marker is worth. Null while it is blank or face down. */
  readonly value?: number | null;
  readonly faceDown?: FaceDown;
  /** A correction took it off the table, as no casualty. */
  readonly isRemoved?: true;
  /** The changes that wait for its next rolls, by the kind of roll. */
  readonly nextRolls?: Readonly<Record<string, RollChange>>;
}

export interface Terrain {
  readonly name: string;
  /** The system's class of terrain, which decides its rules. */
  readonly kind: string;
  /** What it is drawn as. */
  readonly look: string;
  readonly shape: Shape;
  /** Its own, in a system where terrain has heights. Without it, the usual one for its look. */
  readonly height?: number;
}

/** A round one may reach past the table's edge, which cuts it off. */
export interface Zone<S extends Shape = Shape> {
  readonly id: string;
  readonly name: string;
  readonly seat: Seat | null;
  readonly shape: S;
}

export interface Table<Z extends Zone = Zone> {
  readonly width: Length;
  readonly depth: Length;
  /** What the mat is drawn as, where a system has more than one. */
  readonly ground?: string;
  readonly terrain: readonly Terrain[];
  readonly zones: readonly Z[];
}

export interface Side {
  /** The name of its force. */
  readonly name: string;
  readonly role: string;
}

/** Points, and where they came from. */
export interface ScoreLine {
  readonly seat: Seat;
  readonly points: number;
  readonly rule: RuleId;
  readonly text: string;
  /** Says what was scored, for a line that goes if a correction undoes its cause. */
  readonly key?: string;
}

/** The winner of a game that is ended early. Null is a draw, and undefined leaves it to the scenario, as the game stands. */
export type Imposed = Seat | null | undefined;

export interface Result {
  readonly winner: Seat | null;
  /** Why the game ended as it did. */
  readonly reason: string;
  readonly rewards: readonly { readonly seat: Seat; readonly rule: RuleId; readonly text: string }[];
  /** What the judge of a tournament has since ruled that the game counts as. */
  readonly amendment?: string | undefined;
}

/** A piece of work on the agenda: the name of a step, and plain JSON for it. */
export interface Task {
  readonly step: string;
  readonly args: unknown;
}

/** The milliseconds that each seat had left at the last revision. Null for one that is not timed. */
export interface Clocks {
  readonly left: readonly [number | null, number | null];
  readonly paused: boolean;
  /** Set if the clocks are in days: what a seat is given for each decision. */
  readonly perDecision?: number;
}

/** All of a game, as plain JSON. It is public. Each system extends it with what its rules need. */
export interface GameState {
  readonly system: string;
  readonly table: Table;
  readonly sides: readonly [Side, Side];
  readonly pieces: Readonly<Record<PieceId, Piece>>;
  /** Where the game has got to, in the system's words: "Round 2 of 3". */
  readonly stage: string;
  readonly ledger: readonly ScoreLine[];
  /** What is still to happen. While a seat is awaited, the first task is its question. */
  readonly agenda: readonly Task[];
  readonly awaiting: { readonly seat: Seat; readonly prompt: string } | null;
  readonly result: Result | null;
  /** How many corrections have been made, if any. */
  readonly corrections?: number;
  /** How many of those the judge of a tournament made. */
  readonly judgesCorrections?: number;
  /** Counted apart from those: the refused commands that they allowed, and their changes to rolls. */
  readonly allowed?: number;
  readonly changedRolls?: number;
  /** The match keeps these, if the game is timed. No rule reads them. */
  readonly clocks?: Clocks;
  /** The seats that ran out of time, in a game that is played on without them. */
  readonly diceDown?: readonly Seat[];
  /** Set while the judge of a tournament has paused the game, timed or not. No rule reads it. */
  readonly pausedByJudge?: boolean;
  /** What the players have put on the table by hand, once they have. No rule reads them. */
  readonly aids?: Aids;
  /** What the log gives lengths in, if not inches. */
  readonly measure?: Measure;
}

/** One system's kind of piece. */
export type PieceOf<S extends GameState> = S['pieces'][PieceId];

/** Whether nobody may move, by agreement or by the judge's ruling. */
export function isPaused({ clocks, pausedByJudge }: GameState): boolean {
  return !!(clocks?.paused || pausedByJudge);
}

export function scoreOf(state: GameState): [number, number] {
  const score: [number, number] = [0, 0];
  for (const line of state.ledger) score[line.seat] += line.points;
  return score;
}

export function tableShape(table: Pick<Table, 'width' | 'depth'>): Box {
  return boxBetween({ x: 0, y: 0 }, { x: table.width, y: table.depth });
}

export function baseOf(piece: Piece): Circle {
  if (!piece.at) throw new Error(`${piece.id} is not on the table`);
  return circle(piece.at, piece.radius);
}

/** The ground that a piece covers, round or not. */
export function shapeOf(piece: Piece): Shape {
  const base = baseOf(piece);
  return piece.footprint ? blockAt(piece.footprint, { at: base.centre, facing: piece.facing ?? 0 }) : base;
}

/** The pieces on the table that stand for one: a group's members, or else the piece itself. */
export function bodiesOf({ pieces }: GameState, id: PieceId): Piece[] {
  const ids = pieces[id]?.members ?? [id];
  return ids.flatMap((each) => (pieces[each]?.at ? pieces[each] : []));
}
