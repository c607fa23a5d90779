// What each of a regiment's options does: its mount, spells, artefact and upgrades.
import type { RuleNote } from '../../common/notes.ts';
import type { FileData } from '../../files/formats.ts';
import { fileName } from '../converted.ts';
import { type ListProfile, type Option, statOf } from '../list.ts';
import { bareName, furtherRules, textFor } from '../notes.ts';
import { oneLine } from '../words.ts';
import { type Abilities, abilitiesIn, NO_ABILITIES } from './abilities.ts';
import { abilityKeysOf } from './ability-keys.ts';
import { changesIn } from './changes.ts';
import { isRegimentProfile } from './ranks.ts';

export interface ReadOption {
  readonly upgrade: FileData;
  /** What the unit's profile may list already, and so is not added twice. */
  readonly own: Abilities;
  readonly note?: RuleNote;
}

/** Catalogues have free options whose only use is to count what a unit unlocks. */
export function isReminder({ name, points, profiles }: Option): boolean {
  return (
    points === 0 && profiles.length === 0 && /unlock|reminder|^\+\d (hero|troop|mon|ttn|war eng)/i.test(name)
  );
}

/** Without its price, and the marks of who may take it. */
function nameOf({ name }: Option): string {
  return oneLine(name.replace(/^\d+ - |\[\d\]|\((individual|no artefact)\)|, sub.*$/gi, ''));
}

/** What an option has besides the profile and the rules that `readOption` reads. */
export function furtherNotes(option: Option): RuleNote[] {
  const read = option.profiles.filter((profile, index) => index === 0 || isRegimentProfile(profile));
  const names = nameOf(option)
    .split(/ & |, /)
    .map(bareName);
  return furtherRules([option], read).filter(({ name }) => !names.includes(bareName(name)));
}

export function readOption(option: Option, inPlay: ListProfile, had: Abilities): ReadOption {
  const name = nameOf(option);
  const isArtefact = option.profiles.some(({ type }) => /^artefacts?$/i.test(type));
  const upgrade = { name: fileName(name), points: option.points, ...(isArtefact && { artefact: true }) };
  const listed = abilitiesIn(name.replace(/ & /g, ', '));
  // “Brutal (+1)” adds to what the unit has, and “Brutal (2)” takes its place.
  if (listed.unknown.length === 0)
    return name.includes('(+')
      ? { upgrade: { ...upgrade, ...abilityKeysOf(listed) }, own: NO_ABILITIES }
      : { upgrade, own: listed };

  const isInProfile = [...had.unknown, ...had.weapons.map((weapon) => weapon.name)].some(
    (each) => bareName(each) === bareName(name),
  );
  if (isInProfile || option.profiles.includes(inPlay)) return { upgrade, own: NO_ABILITIES };
  // Of two options that each bring a profile, the one that is not played still brings its rules.
  const brought = option.profiles.find(isRegimentProfile);
  if (brought) return { upgrade, own: abilitiesIn(statOf(brought, 'Special') ?? '') };

  const text = textFor(option.profiles[0]?.name ?? name, [option]);
  const changes = changesIn(text, had);
  if (!changes) return { upgrade, own: NO_ABILITIES, note: { name, text } };
  return {
    upgrade: { ...upgrade, ...changes.stats, ...abilityKeysOf(changes.abilities) },
    own: NO_ABILITIES,
  };
}
