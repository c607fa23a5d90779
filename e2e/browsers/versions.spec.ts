import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { OLDEST_BROWSERS, OLDEST_FOR_OVERLAYS } from '../../apps/web/oldest-browsers.ts';
import { lackedByScript, lackedByStyles } from './compatibility.ts';

const [BUILT, SOURCE] = ['dist/web/assets', 'apps/web/src'];

/** The code that names each of these looks for it first, or never runs. */
const OPTIONAL = [
  'navigator.userActivation',
  // Preact and its signals.
  '.moveBefore()',
  'Symbol.dispose',
  // PixiJS.
  '.cancelVideoFrameCallback()',
  '.isContextLost()',
  '.requestVideoFrameCallback()',
  'navigator.gpu',
  'OffscreenCanvas',
  'TouchEvent',
  'VideoFrame',
  // Zod, fflate, the libraries for bytes, CodeMirror and the sockets' clients.
  'Error.captureStackTrace',
  'navigator.scheduling',
  'Uint8Array.fromBase64',
  'Uint8Array.fromHex',
  'URL.canParse',
  'WebTransport',
];
/** The yaml package tries each of its lookbehinds, and has a pattern to fall back on. */
const TRIED_LOOKBEHINDS = /try\{[^{}]*RegExp\([^{}]*\}catch/g;
/** Without these, a page is only plainer. */
const COSMETIC = /^(scrollbar-|font-family: ui-|text-decoration: |print-color-adjust|break-after)/;

const POLYFILLED_FOR_OVERLAYS = ['.toReversed()', '.toSorted()', '.with()'];
const NOT_IN_OVERLAYS = /^(ForcePage|ScenarioPage|TableEditor|WorkshopPage)-/;
const OVERLAY_STYLES =
  /^(systems\/|components\/campaign\/|screens\/overlay\/(?!desk|setup)|screens\/game\/(table\/(Tabletop|Pins)|side\/Line|WinnerMark)\.)/;

/** Each finding, after the name of its file. */
function audit(
  folder: string,
  isWanted: (file: string) => boolean,
  check: (code: string) => string[],
): string[] {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((file) => file.replaceAll('\\', '/'))
    .filter(isWanted);
  expect(files.length).toBeGreaterThan(5);
  return files.flatMap((file) =>
    check(readFileSync(join(folder, file), 'utf8'))
      .filter((name) => !OPTIONAL.includes(name) && !COSMETIC.test(name))
      .map((name) => `${file}: ${name}`),
  );
}

const isScript = (file: string) => file.endsWith('.js');
const isStyles = (file: string) => file.endsWith('.css');
const withoutTried = (code: string) => code.replaceAll(TRIED_LOOKBEHINDS, '');

test('the check knows what old browsers lack', () => {
  const script = 'URL.parse(a.toSorted(), b => /(?<=x)/.test(b)); new OffscreenCanvas(1, 1); a.at(0)';
  expect(lackedByScript(script, { safari: '16' })).toEqual(['OffscreenCanvas', 'URL.parse', 'a lookbehind']);
  expect(lackedByScript(script, { chrome: '103' })).toEqual(['.toSorted()', 'URL.parse']);
  const styles = 'a:has(b):hover { scale: 2; top: 1dvh; color: color-mix(in srgb, red, var(--text)) }';
  expect(lackedByStyles(styles, { firefox: '115' })).toEqual([':has']);
  expect(lackedByStyles(styles, { chrome: '103' })).toEqual([
    ':has',
    'color-mix()',
    'scale',
    'viewport_percentage_units_dynamic',
  ]);
});

test('the pages need no newer browsers than the README says', () => {
  const { chrome, firefox, safari } = OLDEST_BROWSERS;
  expect(readFileSync('README.md', 'utf8')).toContain(
    `Edge ${chrome}, Firefox ${firefox} or Safari ${safari},`,
  );
  expect(audit(BUILT, isScript, (code) => lackedByScript(withoutTried(code), OLDEST_BROWSERS))).toEqual([]);
  expect(audit(BUILT, isStyles, (code) => lackedByStyles(code, OLDEST_BROWSERS))).toEqual([]);
});

test('the overlays need no newer Chromium than OBS may have', () => {
  const lacked = (code: string) =>
    lackedByScript(withoutTried(code), OLDEST_FOR_OVERLAYS).filter(
      (name) => !POLYFILLED_FOR_OVERLAYS.includes(name),
    );
  expect(audit(BUILT, (file) => isScript(file) && !NOT_IN_OVERLAYS.test(file), lacked)).toEqual([]);
  // The build joins their styles with other pages', so these are read from the source.
  const isOverlays = (file: string) => isStyles(file) && OVERLAY_STYLES.test(file);
  expect(audit(SOURCE, isOverlays, (code) => lackedByStyles(code, OLDEST_FOR_OVERLAYS))).toEqual([]);
});
