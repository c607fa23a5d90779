// Rules that a referee does not know, kept for the players.
import { NOTE_LIMITS, type RuleNote } from '../common/notes.ts';
import { distinct, grouped } from './groups.ts';
import type { Described, ListProfile, ListRule, Remark } from './list.ts';
import { isBlank, keyOf, shortened, stemsOf } from './words.ts';

/** A rule's name without its number or its limits. */
export function bareName(label: string): string {
  return keyOf(label.split(/[(:[]/, 1)[0] ?? '');
}

function profileText(profile: ListProfile | undefined): string {
  const stats = profile?.stats.filter(({ value }) => !isBlank(value)) ?? [];
  return stats.map((stat) => (stats.length > 1 ? `${stat.name}: ${stat.value}` : stat.value)).join('\n');
}

/** What a list says of the rule or the option of that name. */
export function textFor(name: string, parts: readonly Described[]): string {
  const isIt = (other: { name: string }): boolean => bareName(other.name) === bareName(name);
  const text = profileText(parts.flatMap(({ profiles }) => profiles).find(isIt));
  return text || (parts.flatMap(({ rules }) => rules).find(isIt)?.text ?? '');
}

/**
 * The rules and profiles that are attached to those parts, besides the profiles that were `read`. A catalogue also attaches
 * the text of each rule that those profiles name, as “Aim (X)” for “Aim (+1)”, and these are passed over.
 */
export function furtherRules(parts: readonly Described[], read: readonly ListProfile[]): ListRule[] {
  const wordsOf = (text: string): string => ` ${stemsOf(text.replace(/['’]/g, '')).join(' ')} `;
  const named = read.flatMap(({ stats }) => stats.map(({ value }) => wordsOf(value))).join();
  const wasRead = new Set(read);
  return parts
    .flatMap(({ profiles, rules }) => [
      ...profiles
        .filter((profile) => !wasRead.has(profile))
        .map((profile) => ({ name: profile.name, text: profileText(profile) })),
      ...rules,
    ])
    .filter(({ name }) => name === 'Notes' || !named.includes(wordsOf(name.split(/[(:[]| X$/, 1)[0] ?? '')));
}

/** The notes as a file has them. Each is reported, and so is any that does not fit. */
export function keptNotes(
  all: readonly RuleNote[],
  unit: string | undefined,
  remarks: Remark[],
): { notes?: RuleNote[] } {
  const notes = grouped(all, ({ name }) => keyOf(name)).map((same) => ({
    name: same[0].name,
    text: distinct(same.flatMap(({ text }) => text || [])).join('\n'),
  }));
  const [kept, lost] = [notes.slice(0, NOTE_LIMITS.count), notes.slice(NOTE_LIMITS.count)];
  const cut = kept.filter(({ text }) => text.length > NOTE_LIMITS.text);
  const report = (kind: Remark['kind'], some: readonly RuleNote[], before = ''): void => {
    if (some.length > 0)
      remarks.push({ kind, unit, text: `${before}${some.map(({ name }) => name).join('; ')}.` });
  };
  report('by-hand', kept);
  report('left-out', cut, 'The end of the text of ');
  report('left-out', lost, `There is room for ${NOTE_LIMITS.count} notes, and not for `);
  const fitted = kept.map(({ name, text }) => {
    const whole = name.length > NOTE_LIMITS.name ? `${name}\n${text}`.trim() : text;
    return {
      name: shortened(name, NOTE_LIMITS.name) || 'No name',
      ...(whole && { text: shortened(whole, NOTE_LIMITS.text) }),
    };
  });
  return fitted.length > 0 ? { notes: fitted } : {};
}
