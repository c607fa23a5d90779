import type { Signal } from '@preact/signals';
import { text } from '../../../storage/parsers.ts';
import { storedFlag, storedList } from '../../../storage/preferences.ts';

export const tipsOn = storedFlag('sandtable.tips', true);

const learnt = new Map<string, Signal<readonly string[]>>();

/** What this browser has been taught of a system. The tips and the menu share the one signal. */
export function learntIn(system: string): Signal<readonly string[]> {
  const lessons = learnt.get(system) ?? storedList(`sandtable.learnt.${system}`, text);
  learnt.set(system, lessons);
  return lessons;
}
