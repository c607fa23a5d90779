import { defineConfig } from 'vitest/config';

// The script runs under Vitest, which reads the systems' YAML files and gives it the tests' server.
export default defineConfig({
  test: { include: ['apps/server/test/testing/make-*fixtures.ts'], testTimeout: 120_000 },
});
