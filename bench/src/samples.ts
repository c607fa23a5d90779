// Files such as people bring, at a chosen size.
import { loadSystem, parseTrusted, unitsIn } from '@sandtable/systems/files';

export function copies<T>(times: number, make: (index: number) => T): T[] {
  return Array.from({ length: times }, (_, index) => make(index));
}

/** The shipped scenario that is slowest to check, with so many copies of its first layout. */
export async function scenarioWith(layouts: number): Promise<object> {
  const { formats } = await loadSystem('skirmish');
  const scenario = formats.scenario.texts.map(parseTrusted).find(({ id }) => id === 'first-blood');
  const [layout] = unitsIn(scenario?.layouts);
  return { ...scenario, layouts: copies(layouts, (index) => ({ ...layout, id: `layout-${index}` })) };
}
