import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { Server } from './server.ts';
import type { Settings } from './server-process.ts';
import { Venue } from './venue.ts';

interface Fixtures {
  forces: Settings['forces'];
  trueDice: boolean;
  advice: boolean;
  server: Server;
  venue: Venue;
}

/** Each test has a server of its own, and fails on any browser error that it has not named. */
export const test = base.extend<Fixtures>({
  forces: [{}, { option: true }],
  trueDice: [false, { option: true }],
  advice: [false, { option: true }],

  async server({ forces, trueDice, advice }, use) {
    const dataDir = await mkdtemp(join(tmpdir(), 'sandtable-e2e-'));
    const server = new Server(dataDir, { forces, trueDice, advice });
    await server.start();
    await use(server);
    await server.kill();
    await rm(dataDir, { recursive: true });
  },

  async venue({ browser, server }, use) {
    const venue = new Venue(browser, server);
    await use(venue);
    await venue.close();
    expect(venue.unexpectedErrors, 'errors in the browser').toEqual([]);
  },
});

export { expect };
