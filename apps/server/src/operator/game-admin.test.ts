import { ROLL } from '@sandtable/match/testing';
import { expect, onTestFinished, test } from 'vitest';
import { createGame } from '../../../web/src/transport/api.ts';
import { Venue } from '../../test/testing/venue.ts';
import { openSqlite } from '../storage/sqlite.ts';
import { DAY_MS, GameAdmin } from './game-admin.ts';

async function oneOfEach() {
  const venue = await Venue.open();
  const waiting = await createGame({ scenario: 'sprint' });
  const [playing, finished, damaged] = [
    await venue.startGame(),
    await venue.startGame(),
    await venue.startGame(),
  ];
  await playing.host.player.command(ROLL);
  await playing.host.player.chat('Hello');
  await finished.host.player.concede();
  venue.sql(`UPDATE games SET lobby = '{' WHERE id = '${damaged.id}'`);
  const db = await openSqlite(venue.folder);
  onTestFinished(() => db.destroy());
  return { venue, admin: new GameAdmin(db), ids: [waiting, playing, finished, damaged].map(({ id }) => id) };
}

test('lists every game as it stands, a damaged one too', async () => {
  const { admin, ids } = await oneOfEach();
  const listed = await admin.list();
  expect(ids.map((id) => listed.find((game) => game.id === id))).toMatchObject([
    { scenario: 'sprint', status: 'waiting', revision: 0 },
    { status: 'playing', revision: 2 },
    { status: 'finished', revision: 2 },
    { status: 'damaged' },
  ]);
});

test('deleting a game leaves nothing of it, and all of the others', async () => {
  const { venue, admin, ids } = await oneOfEach();
  await admin.delete(ids[1]);
  const owners = venue.sql(
    'SELECT game FROM revisions UNION SELECT game FROM snapshots UNION SELECT game FROM chat',
  );
  expect(owners.map(({ game }) => game).sort()).toEqual(ids.slice(2).sort());
});

test('a server clears lobbies that are over 30 days old, and never a game that has begun', async () => {
  const { venue, ids } = await oneOfEach();
  async function restartAfter(days: number) {
    await venue.stop();
    venue.sql(`UPDATE games SET created_at = ${Date.now() - days * DAY_MS}`);
    await venue.start();
    return venue
      .sql('SELECT id FROM games')
      .map(({ id }) => id)
      .sort();
  }
  expect(await restartAfter(29)).toEqual(ids.toSorted());
  expect(await restartAfter(31)).toEqual(ids.slice(1).sort());
});
