import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{packages,apps,scripts}/**/*.test.ts'],
    exclude: ['**/node_modules/**', '**/*.long.test.ts', '**/*.cluster.test.ts'],
    // Only a hang should time out, however busy the machine is.
    testTimeout: 120_000,
  },
});
