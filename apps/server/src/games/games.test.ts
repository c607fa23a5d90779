import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createMatch } from '@sandtable/match';
import { dash } from '@sandtable/match/testing';
import { diceStream } from '@sandtable/record';
import { pino } from 'pino';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openSqlite } from '../storage/sqlite.ts';
import { Storage } from '../storage/storage.ts';
import { thinkersFor } from '../testing/thinkers.ts';
import { Games } from './games.ts';

test('an idle game is dropped from memory, but not one that is watched or has a bot to move', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'sandtable-test-'));
  const storage = new Storage(await openSqlite(folder));
  vi.useFakeTimers();
  const games = new Games({
    storage,
    systems: [dash],
    dice: diceStream,
    thinkers: thinkersFor([dash]),
    logger: pino({ enabled: false }),
    outages: [],
  });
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
  const idle = await add({});
  const watched = await add({});
  const thinking = await add({ seats: ['random', 'random'], paceMs: 3_600_000 });
  watched.subscribe({ changed() {}, gestured() {} });

  await vi.advanceTimersByTimeAsync(5 * 60_000);
  const reloaded = await games.find(idle.match.id);
  expect(reloaded).not.toBe(idle);
  expect(reloaded.match).toEqual(idle.match);
  expect(await games.find(watched.match.id)).toBe(watched);
  expect(await games.find(thinking.match.id)).toBe(thinking);
});
