import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['apps/**/*.cluster.test.ts', 'apps/server/src/storage/storage.test.ts'],
    globalSetup: 'apps/server/src/cluster/testing/start-postgres.ts',
    testTimeout: 120_000,
    // These tests spend most of their time waiting for a lease to lapse.
    maxWorkers: 3,
  },
});
