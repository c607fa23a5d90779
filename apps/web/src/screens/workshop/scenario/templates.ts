import { type OpenSystem, parseTrusted } from '@sandtable/systems/files';

const EXAMPLES = import.meta.glob<string>('../../../../../../examples/*.yaml', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** What a scenario of one's own can begin as: the examples, and then those that ship. */
export function scenarioTemplates(systems: readonly OpenSystem[]): { name: string; text: string }[] {
  const texts = [...Object.values(EXAMPLES), ...systems.flatMap(({ formats }) => formats.scenario.texts)];
  return texts.map((text) => ({ name: String(parseTrusted(text).name), text }));
}
