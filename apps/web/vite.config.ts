import { defineConfig } from 'vite';
import { compression } from 'vite-plugin-compression2';
import { basicFonts } from '../../scripts/basic-fonts.js';
import { CHUNKS } from './chunks.ts';
import { OLDEST_FOR_OVERLAYS } from './oldest-browsers.ts';
import { onlyInflate, withoutUnusedFeatures } from './unused-features.ts';

export default defineConfig({
  root: import.meta.dirname,
  // The server writes a <base> into each page, so one build works under any path prefix.
  base: './',
  oxc: { jsx: { runtime: 'automatic', importSource: 'preact' } },
  // The Colyseus client's import: see the file that replaces it.
  resolve: { alias: { './Storage.mjs': `${import.meta.dirname}/src/storage/colyseus-storage.ts` } },
  plugins: [
    basicFonts,
    withoutUnusedFeatures,
    onlyInflate,
    compression({ include: /assets\/.*\.(js|css)$/, threshold: 200 }),
  ],
  // The bots' worker fetches only the system that it plays.
  worker: { format: 'es' },
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    target: Object.entries(OLDEST_FOR_OVERLAYS).map(([browser, version]) => browser + version),
    // The content security policy allows no data: fonts.
    assetsInlineLimit: 0,
    // Compressing takes most of the time, which on a slow machine the bundler would warn of.
    rolldownOptions: { checks: { bundlerTimings: false }, output: { codeSplitting: { groups: CHUNKS } } },
  },
});
