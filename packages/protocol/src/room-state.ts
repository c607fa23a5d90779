import { type MapSchema, type SchemaType, schema, t } from '@colyseus/schema';
import type { GameState, Piece } from '@sandtable/engine';
import type { MatchView } from './views.ts';

/** Each field of an object as JSON text, so that a patch carries only the fields that changed. */
type Fields = MapSchema<string>;

const PieceState = schema(
  { onTable: t.boolean(), x: t.int32(), y: t.int32(), fields: t.map('string') },
  'PieceState',
);
type PieceState = SchemaType<typeof PieceState>;

/** The players' copy of a game. It knows no system: whatever a state holds, it mirrors. */
export const RoomState = schema(
  {
    revision: t.uint32(),
    /** The serial number of the valid invitation, or 0. */
    invitation: t.uint32(),
    match: t.map('string'),
    /** Empty in the lobby. */
    game: t.map('string'),
    pieces: t.map(PieceState),
    /**
     * Two lists that change only at one end. Their items are numbered from the other end, so a patch carries only
     * those that changed.
     */
    agenda: t.map('string'),
    ledger: t.map('string'),
  },
  'RoomState',
);
export type RoomState = SchemaType<typeof RoomState>;

function dropMissing<T>(map: MapSchema<T>, isPresent: (key: string) => boolean): void {
  for (const key of map.keys()) if (!isPresent(key)) map.delete(key);
}

/** States share their unchanged parts, so `previous` spares most of the encoding. */
function writeFields(
  fields: Fields,
  object: object,
  previous: object = {},
  skipped: readonly string[] = [],
): void {
  const [values, before] = [object, previous] as [Record<string, unknown>, Record<string, unknown>];
  dropMissing(fields, (key) => values[key] !== undefined);
  for (const key of Object.keys(values)) {
    const value = values[key];
    if (value === undefined || value === before[key] || skipped.includes(key)) continue;
    fields.set(key, JSON.stringify(value));
  }
}

/** The old value if it equals the new, so that a view can tell what changed by identity. */
function reuse<T>(value: T, previous: T | undefined): T {
  return previous !== undefined && JSON.stringify(previous) === JSON.stringify(value) ? previous : value;
}

function readFields(fields: Fields, previous: object = {}): object {
  const before = new Map(Object.entries(previous));
  return Object.fromEntries(
    [...fields].map(([key, json]) => [key, reuse(JSON.parse(json), before.get(key))]),
  );
}

function readList<T>(items: Fields, previous?: readonly T[]): T[] {
  return Object.values(readFields(items, previous));
}

function reversed<T>(items: readonly T[] = []): T[] {
  return [...items].reverse();
}

function writePiece(target: PieceState, piece: Piece, previous?: Piece): void {
  target.onTable = piece.at !== null;
  target.x = piece.at?.x ?? 0;
  target.y = piece.at?.y ?? 0;
  writeFields(target.fields, piece, previous, ['at']);
}

function readPiece({ onTable, x, y, fields }: PieceState, previous?: Piece): Piece {
  return reuse({ ...readFields(fields, previous), at: onTable ? { x, y } : null } as Piece, previous);
}

/** `previous` is the view that was last written to this room. */
export function writeMatch(room: RoomState, match: MatchView, previous?: MatchView): void {
  room.revision = match.revision;
  writeFields(room.match, match, previous, ['revision']);
}

export function readMatch(room: RoomState, previous?: MatchView): MatchView {
  return reuse({ ...readFields(room.match, previous), revision: room.revision } as MatchView, previous);
}

/** `previous` is the state that was last written to this room. */
export function writeGame(room: RoomState, state: GameState, previous?: GameState): void {
  const { pieces, agenda, ledger } = state;
  writeFields(room.game, state, previous, ['pieces', 'agenda', 'ledger']);
  writeFields(room.agenda, reversed(agenda), reversed(previous?.agenda));
  if (ledger !== previous?.ledger) writeFields(room.ledger, ledger, previous?.ledger);
  if (pieces === previous?.pieces) return;
  dropMissing(room.pieces, (id) => id in pieces);
  for (const [id, piece] of Object.entries(pieces)) {
    const before = previous?.pieces[id];
    if (piece === before) continue;
    const target = room.pieces.get(id) ?? new PieceState();
    writePiece(target, piece, before);
    room.pieces.set(id, target);
  }
}

/** Whatever is unchanged since `previous` is the very same object. Null in the lobby. */
export function readGame(room: RoomState, previous?: GameState): GameState | null {
  if (room.game.size === 0) return null;
  const pieces = [...room.pieces].map(([id, piece]) => [id, readPiece(piece, previous?.pieces[id])]);
  return {
    ...readFields(room.game, previous),
    pieces: Object.fromEntries(pieces),
    agenda: reuse<GameState['agenda']>(reversed(readList(room.agenda)), previous?.agenda),
    ledger: reuse<GameState['ledger']>(readList(room.ledger, previous?.ledger), previous?.ledger),
  } as GameState;
}
