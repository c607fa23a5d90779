import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Random, Rules } from '@sandtable/engine';
import Database from 'libsql';
import { expect } from 'vitest';
import { randomEdit } from '../../../../packages/match/src/testing/random-edit.ts';
import type { Connection } from '../../../web/src/transport/store.ts';
import { type ServerOptions, startServer } from '../../src/server.ts';
import { DATABASE_FILE } from '../../src/storage/sqlite-folder.ts';
import { ownCommand } from './own-command.ts';
import { eventually, inStep, Venue } from './venue.ts';

export const FIXTURES = join(import.meta.dirname, '../../fixtures');

/** What its players know of a stored game. It is the dump's first line, as a comment. */
export interface Label {
  readonly id: string;
  readonly secrets: readonly string[];
  readonly revision: number;
  readonly awaiting: { readonly seat: number; readonly prompt: string };
  readonly offers: readonly string[];
  readonly places: Record<string, unknown>;
}

export function labelOf({ store }: Connection, rules: Rules, secrets: readonly string[]): Label {
  const { id, revision } = store.match.value;
  const state = store.state.value;
  const offers = rules.decision(state)?.offers.map((offer) => offer.id) ?? [];
  const places = Object.fromEntries(Object.values(state.pieces).map((piece) => [piece.id, piece.at]));
  return { id, secrets, revision, awaiting: state.awaiting, offers, places };
}

/** The whole database as SQL, tables and all, so that a later version must migrate it. */
export function dump(folder: string, label: object): string {
  const database = new Database(join(folder, DATABASE_FILE));
  const lines = [`-- ${JSON.stringify(label)}`];
  for (const { type, name, sql } of database
    .prepare('SELECT * FROM sqlite_schema WHERE sql NOT NULL')
    .all()) {
    lines.push(`${sql};`);
    if (type !== 'table') continue;
    const columns = database.prepare(`PRAGMA table_info("${name}")`).all();
    const values = columns.map((column) => `quote("${column.name}")`).join(` || ',' || `);
    for (const { row } of database.prepare(`SELECT ${values} AS row FROM "${name}"`).all())
      lines.push(`INSERT INTO "${name}" VALUES (${row});`);
  }
  database.close();
  return `${lines.join('\n')}\n`;
}

function restore<Known>(file: string, folder: string): Known {
  const sql = readFileSync(join(FIXTURES, file), 'utf8');
  const database = new Database(join(folder, DATABASE_FILE));
  // As a server leaves it. In any other journal mode it would be a backup.
  database.exec(`PRAGMA journal_mode = WAL; BEGIN; ${sql} COMMIT`);
  database.close();
  return JSON.parse(sql.slice('-- '.length, sql.indexOf('\n')));
}

/** Starts a server on a stored database. */
export async function serveFixture<Known>(
  file: string,
  systems: ServerOptions['systems'],
  start = startServer,
) {
  let label: Known;
  const venue = await Venue.open({
    systems,
    launch(options) {
      label ??= restore<Known>(file, options.dataDir);
      return start(options);
    },
  });
  return { venue, label };
}

/** Starts a server on a stored game's database, and seats its people. */
export async function openFixture(file: string, systems: ServerOptions['systems'], start = startServer) {
  const { venue, label } = await serveFixture<Label>(file, systems, start);
  const seats: Connection[] = [];
  for (const secret of label.secrets) seats.push(await venue.sit(label.id, secret));
  return { venue, label, seats };
}

/** Gives random commands from the people's seats, until the game is over or is where it should stop. */
export async function playOn(
  seats: readonly Connection[],
  rules: Rules,
  random: Random,
  stopsAt = (_step: string) => false,
): Promise<void> {
  const { store } = seats[0];
  for (;;) {
    await eventually(() => expect(store.state.value.awaiting?.seat ?? 0).toBeLessThan(seats.length));
    const state = store.state.value;
    if (state.result || stopsAt(state.agenda[0].step)) return inStep(...seats);
    const mover = seats[state.awaiting.seat];
    expect(await mover.player.command(ownCommand(rules, state, random))).toBeNull();
    const { revision } = mover.store.match.value;
    await eventually(() => {
      for (const seat of seats) expect(seat.store.match.value.revision).toBeGreaterThanOrEqual(revision);
    });
  }
}

/** At an open table, each seat in turn makes a random edit, until the game is at this revision. */
export async function editOn(seats: readonly Connection[], random: Random, revision: number): Promise<void> {
  for (let turn = 0; seats[0].store.match.value.revision < revision; turn += 1) {
    const seat = turn % 2;
    const { store, player } = seats[seat];
    const undoable = store.match.value.undoableEdits?.find((each) => each.seat === seat)?.revision;
    await player.ask({ type: 'edit', edit: randomEdit(store.state.value, seat, undoable, random) });
    await inStep(seats[seat], ...seats);
  }
}
