import { readdirSync, readFileSync } from 'node:fs';

export { dataUrl, png } from './pictures.ts';

const FOLDER = new URL('../../../../../examples/', import.meta.url);

/** The text of each, by its file's name. */
export const EXAMPLES: Record<string, string> = Object.fromEntries(
  readdirSync(FOLDER).map((name) => [name, readFileSync(new URL(name, FOLDER), 'utf8')]),
);
