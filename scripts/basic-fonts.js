// Cuts each font down to the letters of our own text, which is half its size. See apps/web/src/styles/fonts.css.
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { basename, join } from 'node:path';
import subsetFont from 'subset-font';

const FOLDER = join(import.meta.dirname, '../node_modules/.cache/sandtable-fonts');
const FONTS = [
  '@fontsource/inter/files/inter-latin-400-normal.woff2',
  '@fontsource/inter/files/inter-latin-600-normal.woff2',
  '@fontsource/barlow-condensed/files/barlow-condensed-latin-600-normal.woff2',
];
const ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));
const LETTERS = `${ASCII}\u00a0°·×–’“”•…″−`;

async function cut(font) {
  const whole = await readFile(createRequire(import.meta.url).resolve(font));
  // Hints are two fifths of the headings’ font, which is never set small enough to need them.
  const options = { targetFormat: 'woff2', keepFeatures: ['kern', 'tnum'], noHinting: true };
  await writeFile(join(FOLDER, basename(font)), await subsetFont(whole, LETTERS, options));
}

export const basicFonts = {
  name: 'basic-fonts',
  async config() {
    await mkdir(FOLDER, { recursive: true });
    for (const font of FONTS) await cut(font);
    return { resolve: { alias: { '@basic-fonts': FOLDER } } };
  },
  /** Every page uses them, and a browser would not ask for them until its script had put up some text. */
  transformIndexHtml(_html, { bundle = {} }) {
    return Object.values(bundle)
      .filter(({ originalFileNames }) => originalFileNames?.some((name) => name.includes(basename(FOLDER))))
      .map(({ fileName }) => ({
        tag: 'link',
        attrs: { rel: 'preload', as: 'font', crossorigin: true, href: `./${fileName}` },
        injectTo: 'head',
      }));
  },
};
