import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    exclude: ['**/node_modules/**', '**/*.long.test.ts', '**/*.cluster.test.ts'],
    // Only a hang should time out, however busy the machine is.
    testTimeout: 120_000,
    // Vitest would leave a core idle, which on a small machine doubles the wait.
    maxWorkers: '100%',
    projects: [
      // The packages are pure, so their tests can share the modules that most would take longer to load than to run.
      { extends: true, test: { name: 'packages', include: ['packages/**/*.test.ts'], isolate: false } },
      { extends: true, test: { name: 'apps', include: ['{apps,scripts}/**/*.test.ts'] } },
    ],
  },
});
