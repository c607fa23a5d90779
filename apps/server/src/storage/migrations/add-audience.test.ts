import { ROLL } from '@sandtable/match/testing';
import { verify } from '@sandtable/record';
import { expect, test } from 'vitest';
import { chooseAudience, getGame, getRecord } from '../../../../web/src/transport/api.ts';
import { inStep, Venue } from '../../../test/testing/venue.ts';

const NEW_FIELDS = [
  'version',
  'audience',
  'clockMinutes',
  'proposal',
  'hostHash',
  'rematchSeed',
  'rematchTime',
  'fastForward',
  'chairs[0].rematchShare',
  'chairs[1].rematchShare',
];

test('a game of format 1 opens, plays on and can be checked, beside one that is damaged', async () => {
  const venue = await Venue.open();
  const { id, secrets, host, guest } = await venue.startGame();
  await host.player.command(ROLL);
  await inStep(host, guest);
  const before = await getGame(id);
  await venue.stop();
  const removed = `json_remove(lobby, ${NEW_FIELDS.map((field) => `'$.${field}'`).join()})`;
  // Newest first, so that a table goes before those that it refers to.
  const laterTables = venue
    .sql(`SELECT name FROM sqlite_schema WHERE type = 'table' ORDER BY rowid DESC`)
    .map(({ name }) => name)
    .filter((name) => !/^(games|revisions|snapshots|chat|kysely_.*|sqlite_.*)$/.test(name));
  for (const statement of [
    `UPDATE games SET format = 1, lobby = json_set(${removed}, '$.chairs[0].wantsRematch', json('false'), '$.chairs[1].wantsRematch', json('false'))`,
    `INSERT INTO games (id, format, lobby, created_at) VALUES ('damaged', 1, '{', 0)`,
    'DROP INDEX games_by_listed_until',
    'ALTER TABLE games DROP COLUMN listed_until',
    'ALTER TABLE games DROP COLUMN restored',
    'DROP INDEX games_by_due_at',
    'ALTER TABLE games DROP COLUMN due_at',
    'ALTER TABLE revisions DROP COLUMN awaited',
    'ALTER TABLE revisions DROP COLUMN progress',
    'ALTER TABLE chat DROP COLUMN conversation',
    ...laterTables.map((name) => `DROP TABLE ${name}`),
    `DELETE FROM kysely_migration WHERE name > '002'`,
  ]) {
    venue.sql(statement);
  }
  await venue.start();

  const back = await venue.sit(id, secrets[1]);
  await inStep(back, host);
  await inStep(back, guest);
  expect(await getGame(id)).toEqual({
    ...before,
    match: { ...before.match, rematchCommitment: expect.any(String), claimableAt: expect.any(Number) },
  });
  expect((await chooseAudience(id, secrets[0], { public: true })).public).toBe(true);
  await back.player.command(ROLL);
  await back.player.concede();
  expect(verify(await getRecord(id))).toEqual({ draws: 2, turnedUp: 0 });
});
