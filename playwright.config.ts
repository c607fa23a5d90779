import { defineConfig } from '@playwright/test';
import { launchOptions } from './e2e/harness/chromium.ts';

export default defineConfig({
  testDir: 'e2e',
  globalSetup: './e2e/harness/bundle-server.ts',
  forbidOnly: !!process.env.CI,
  reporter: 'list',
  // One test can use more than a core, with its pages and its server, but it also spends time waiting.
  workers: 2,
  // Only a hang should time out, however busy the machine is.
  timeout: 5 * 60_000,
  expect: { timeout: 30_000 },
  use: {
    actionTimeout: 30_000,
    launchOptions: launchOptions({ webgl: false }),
    viewport: { width: 1280, height: 800 },
    contextOptions: { reducedMotion: 'reduce' },
    screenshot: 'only-on-failure',
  },
  projects: [
    { name: 'quick', testMatch: '*.spec.ts', testIgnore: '*.long.spec.ts' },
    { name: 'long', testMatch: '*.long.spec.ts', timeout: 30 * 60_000 },
    { name: 'screenshots', testMatch: 'screenshots.ts', use: { viewport: { width: 1440, height: 900 } } },
  ],
});
