import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createMatch } from '@sandtable/match';
import { dash } from '@sandtable/match/testing';
import { diceStream } from '@sandtable/record';
import { pino } from 'pino';
import { expect, onTestFinished, test, vi } from 'vitest';
import { botPoolFor } from '../../test/testing/bot-pool.ts';
import { CLIENT_LIMITS } from '../limits/clients.ts';
import { GameAdmin } from '../operator/game-admin.ts';
import { openSqlite } from '../storage/sqlite.ts';
import { Storage } from '../storage/storage.ts';
import { Games } from './games.ts';
import { STOPPING } from './refusals.ts';

async function openGames() {
  const folder = mkdtempSync(join(tmpdir(), 'sandtable-test-'));
  const db = await openSqlite(folder);
  const storage = new Storage(db);
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  const games = new Games({
    storage,
    systems: [dash],
    dice: diceStream,
    botPool: botPoolFor([dash]),
    limits: CLIENT_LIMITS,
    messenger: { graceMs: 0, async tell() {} },
    logger: pino({ enabled: false }),
  });
  await games.start();
  onTestFinished(async () => {
    await games.stop();
    await storage.close();
    vi.useRealTimers();
    rmSync(folder, { recursive: true });
  });

  async function add(plan) {
    const update = createMatch(dash.scenarios[0], plan, games.contextFor(dash));
    await games.add(update);
    return games.find(update.match.id);
  }
  return { games, add, admin: new GameAdmin(db) };
}

test('an idle game is dropped from memory, but not one that is watched or has a bot to move', async () => {
  const { games, add } = await openGames();
  const idle = await add({});
  const watched = await add({});
  const thinking = await add({ seats: ['random', 'random'], paceMs: 3_600_000 });
  watched.subscribe({ changed() {}, pointerMoved() {} });

  await vi.advanceTimersByTimeAsync(5 * 60_000);
  const reloaded = await games.find(idle.match.id);
  expect(reloaded).not.toBe(idle);
  expect(reloaded.match).toEqual(idle.match);
  expect(await games.find(watched.match.id)).toBe(watched);
  expect(await games.find(thinking.match.id)).toBe(thinking);
});

test('a game with a clock in days is not busy, and is dropped with its timer', async () => {
  const { games, add } = await openGames();
  const daily = await add({ seats: ['human', 'random'], clockDays: 14 });
  expect(daily.match.play.state.awaiting.seat).toBe(0);
  expect([daily.isBusy, await games.storage.waking()]).toEqual([false, []]);

  await vi.advanceTimersByTimeAsync(5 * 60_000);
  expect(games.has(daily.match.id)).toBe(false);
  expect(await daily.change(() => expect.unreachable())).toBe(STOPPING);
});

test('a game that the operator deletes is let go within a minute, even if it is watched', async () => {
  const { games, add, admin } = await openGames();
  const [deleted, kept] = [await add({}), await add({})];
  for (const game of [deleted, kept]) game.subscribe({ changed() {}, pointerMoved() {} });

  await admin.delete(deleted.match.id);
  await vi.advanceTimersByTimeAsync(60_000);
  expect(await games.find(deleted.match.id)).toBeUndefined();
  expect(await games.find(kept.match.id)).toBe(kept);
});
