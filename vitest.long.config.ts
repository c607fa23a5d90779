import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{packages,apps}/**/*.long.test.ts'],
    globalSetup: 'apps/server/test/testing/build-server.ts',
    testTimeout: 60 * 60_000,
    // Vitest would leave a core idle, which on a small machine doubles the wait.
    maxWorkers: '100%',
  },
});
