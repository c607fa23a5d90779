import type { Signal } from '@preact/signals';
import { kept, keptList } from '../../../storage/preferences.ts';
import { text } from '../../../storage/shapes.ts';

export const tipsOn = kept('sandtable.tips', true);

const learnt = new Map<string, Signal<readonly string[]>>();

/** What this browser has been taught of a system. The tips and the menu share the one signal. */
export function learntIn(system: string): Signal<readonly string[]> {
  const lessons = learnt.get(system) ?? keptList(`sandtable.learnt.${system}`, text);
  learnt.set(system, lessons);
  return lessons;
}
