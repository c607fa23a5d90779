import type { FileData } from '@sandtable/systems/files';

/** The name of a force or a unit, or a placeholder if it has none yet. */
export function displayName({ name }: FileData): string {
  return String(name ?? '').trim() || 'No name';
}

/** That name or, if it is taken, the same with the next free number. */
export function uniqueName(name: string, taken: readonly unknown[]): string {
  const stem = [...name.replace(/ \d+$/, '')].slice(0, 36).join('');
  let fresh = name;
  for (let number = 2; taken.includes(fresh); number += 1) fresh = `${stem} ${number}`;
  return fresh;
}

/** The line of a scenario's text that names it, with any quotation mark and the name. */
export const NAME_LINE = /^name: *(["']?)([\p{L}\p{N}][^\r\n#]*?)\1$/mu;

/** The name in an item's contents, which may be damaged. */
export function nameIn(contents: unknown): string {
  const { draft, file, text } = Object(contents);
  const name = typeof text === 'string' ? NAME_LINE.exec(text)?.[2] : Object(draft ?? file).name;
  return displayName({ name: typeof name === 'string' ? name : '' });
}
