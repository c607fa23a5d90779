import { execFileSync, spawnSync } from 'node:child_process';
import { seededRandom } from '@sandtable/match';
import { ROLL } from '@sandtable/match/testing';
import { diceKey } from '@sandtable/record';
import { loadSystem } from '@sandtable/systems/catalogue';
import Database from 'libsql';
import { expect, onTestFinished, test, vi } from 'vitest';
import {
  chooseAudience,
  createGame,
  getGame,
  joinGame,
  listPublicGames,
} from '../../web/src/transport/api.ts';
import { ownCommand } from './testing/own-command.ts';
import { ServerProcess } from './testing/server-process.ts';
import { eventually, inStep, secretIn, Venue } from './testing/venue.ts';

const NOT_SAVED = { text: expect.stringMatching(/could not save/) };
const UNAVAILABLE = { status: 503, message: expect.stringMatching(/could not save/) };

/** A venue whose database can be left with no page to spare, so that SQLite itself reports a full disk. */
async function venueOnSmallDisk() {
  // The limit belongs to a connection, and the server's is the first to be used.
  const prepare = vi.spyOn(Database.prototype, 'prepare');
  onTestFinished(() => prepare.mockRestore());
  const venue = await Venue.open();
  const [database] = prepare.mock.contexts;

  // A small row may fit in a page that is already there, so each is made to need more.
  database.exec('CREATE TABLE ballast (bytes BLOB)');
  for (const write of ['INSERT ON games', 'UPDATE ON games', 'INSERT ON revisions', 'INSERT ON chat'])
    database.exec(
      `CREATE TRIGGER "${write}" AFTER ${write} BEGIN INSERT INTO ballast VALUES (zeroblob(20000)); END`,
    );
  return {
    venue,
    /** SQLite takes a limit below the database's size to mean that size. */
    fill: (pages = 1) => database.exec(`PRAGMA max_page_count = ${pages}`),
    clear: () => database.exec('PRAGMA max_page_count = 1000000'),
  };
}

test('on a full disk all that a player asks is refused and unseen, and works once there is room', async () => {
  const { venue, fill, clear } = await venueOnSmallDisk();
  const { id, secrets, host, guest } = await venue.startGame();
  const before = await getGame(id);
  const asks = [
    () => host.player.command(ROLL),
    () => host.player.chat('Anyone there?'),
    () => host.player.propose({ kind: 'draw' }),
    () => host.player.concede(),
  ];

  fill();
  for (const ask of asks) expect(await ask()).toMatchObject(NOT_SAVED);
  await expect(chooseAudience(id, secrets[0], { public: true })).rejects.toMatchObject(UNAVAILABLE);
  expect(venue.logged.join()).toContain('SQLITE_FULL');
  expect(await getGame(id)).toEqual(before);
  await inStep(host, guest, await venue.watch(id), await venue.sit(id, secrets[1]));
  expect([guest.store.match.value.revision, guest.store.chat.value]).toEqual([1, []]);

  clear();
  for (const ask of asks) expect(await ask()).toBeNull();
  await venue.stop();
  await venue.start();
  await inStep(host, await venue.watch(id));
  expect(host.store.log.value[1].reports[0].roll.dice[0].position).toBe(0);
});

test('on a full disk no game is half made or half joined', async () => {
  const { venue, fill, clear } = await venueOnSmallDisk();
  const { id, links } = await createGame({ scenario: 'sprint' });
  const attempts = [
    () => createGame({ scenario: 'sprint' }),
    () => createGame({ scenario: 'sprint', seats: ['human', 'random'] }),
    () => joinGame(id, secretIn(links.invite), {}),
  ];

  fill();
  for (const attempt of attempts) await expect(attempt()).rejects.toMatchObject(UNAVAILABLE);
  expect(venue.sql('SELECT id FROM games UNION ALL SELECT game FROM snapshots')).toEqual([{ id }]);
  expect((await getGame(id)).status).toBe('waiting');

  clear();
  for (const attempt of attempts) await attempt();
  expect(venue.sql('SELECT id FROM games')).toHaveLength(3);
  expect((await getGame(id)).status).toBe('playing');
});

test('a bot waits for room on the disk, and then plays on unasked', async () => {
  const { venue, fill, clear } = await venueOnSmallDisk();
  const { id, links } = await createGame({
    scenario: 'sprint',
    seats: ['human', 'random'],
    paceMs: 3_600_000,
  });
  const { player, store } = await venue.sit(id, secretIn(links.seat));
  await player.command(ROLL);
  // There is room to hurry the bot, but none for its command.
  venue.sql(
    `CREATE TRIGGER late AFTER INSERT ON revisions BEGIN INSERT INTO ballast VALUES (zeroblob(9000000)); END`,
  );
  fill(1000);
  expect(await player.fastForward(true)).toBeNull();
  await eventually(() =>
    expect(venue.logged.filter((line) => line.includes('SQLITE_FULL')).length).toBeGreaterThan(1),
  );
  expect(store.match.value.revision).toBe(2);

  venue.sql('DROP TRIGGER late');
  clear();
  await eventually(() => expect(store.state.value.awaiting.seat).toBe(0));
});

const canLimitFiles = spawnSync('prlimit', ['--version']).status === 0;

test.runIf(canLimitFiles)(
  'the program outlasts a time when it can write no file, not even its log',
  async () => {
    const server = new ServerProcess();
    const venue = await Venue.open({ launch: server.launch });
    const limitFiles = (size) => execFileSync('prlimit', [`--pid=${server.child.pid}`, `--fsize=${size}:`]);
    const { rules } = await loadSystem('skirmish');
    const { id, host, guest } = await venue.startGame({ scenario: 'trapped', public: true });
    const state = host.store.state.value;
    const { player } = [host, guest][state.awaiting.seat];
    const command = ownCommand(rules, state, seededRandom(diceKey('full disk', [])));

    limitFiles(0);
    for (const _ of ['once', 'twice']) expect(await player.command(command)).toMatchObject(NOT_SAVED);
    await expect(createGame({ scenario: 'trapped' })).rejects.toMatchObject(UNAVAILABLE);
    expect(await listPublicGames()).toMatchObject([{ id, revision: 1 }]);

    // Room for the log to go on, but not for the database, which is already larger.
    limitFiles(20_000);
    expect(await player.command(command)).toMatchObject(NOT_SAVED);
    await eventually(() => expect(server.log).toContain('could not be stored'));

    limitFiles('unlimited');
    expect(await player.command(command)).toBeNull();
    await venue.stop();
    await venue.start();
    expect((await getGame(id)).revision).toBe(2);
  },
);
