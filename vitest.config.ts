import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    exclude: ['**/node_modules/**', '**/*.long.test.ts', '**/*.cluster.test.ts'],
    // Only a hang should time out, however busy the machine is.
    testTimeout: 120_000,
    // More workers than cores, since the server's tests spend much of their time waiting on timers and sockets.
    maxWorkers: availableParallelism() + 1,
    projects: [
      // The packages are pure, so their tests can share the modules that most would take longer to load than to run.
      { extends: true, test: { name: 'packages', include: ['packages/**/*.test.ts'], isolate: false } },
      { extends: true, test: { name: 'web', include: ['{apps/web,scripts}/**/*.test.ts'] } },
      {
        extends: true,
        test: {
          name: 'server',
          include: ['apps/server/**/*.test.ts'],
          globalSetup: 'apps/server/test/testing/build-server.ts',
        },
      },
    ],
  },
});
