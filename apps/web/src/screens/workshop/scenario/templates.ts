import { type OpenSystem, parseTrusted } from '@sandtable/systems/files';

const EXAMPLES = import.meta.glob<string>('../../../../../../examples/*.yaml', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** The texts that a new scenario can start from: the examples, and then the built-in scenarios. */
export function scenarioTemplates(systems: readonly OpenSystem[]): { name: string; text: string }[] {
  const texts = [...Object.values(EXAMPLES), ...systems.flatMap(({ formats }) => formats.scenario.texts)];
  return texts.map((text) => ({ name: String(parseTrusted(text).name), text }));
}
