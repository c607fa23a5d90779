import { parseTrusted } from '@sandtable/systems/files';

const FILES = import.meta.glob<string>('../../../../../../examples/*.yaml', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** The examples, which a new scenario can start from. */
export const EXAMPLES = Object.values(FILES).map((text) => ({ name: String(parseTrusted(text).name), text }));
