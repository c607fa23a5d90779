import type { Force } from '@sandtable/engine';
import type { RuleNote, WithNotes } from '../common/notes.ts';
import type { Chem } from './special/chems.ts';
import type { Perk } from './special/perks.ts';
import type { Stat, WeaponType } from './special/terms.ts';
import type { CriticalEffects, Traits } from './special/weapon-rules.ts';

export * from './special/chems.ts';
export * from './special/perks.ts';
export * from './special/terms.ts';
export * from './special/weapon-rules.ts';

export interface Weapon {
  readonly name: string;
  readonly type: WeaponType;
  /** In inches; 0 for melee. */
  readonly range: number;
  readonly dice: number;
  readonly stat: Stat;
  readonly traits: Traits;
  readonly criticals: CriticalEffects;
}

/** What a model with no melee weapon brawls with. */
export const FISTS: Weapon = {
  name: 'Fists',
  type: 'melee',
  range: 0,
  dice: 2,
  stat: 'S',
  traits: {},
  criticals: {},
};

export interface Profile extends WithNotes {
  /** Its number in its crew's story, which outlasts any change of name. */
  readonly id?: number | undefined;
  readonly name: string;
  /** The Leader is a Champion too. */
  readonly rank: 'leader' | 'champion' | 'grunt';
  readonly rating: number;
  readonly health: number;
  readonly stats: Readonly<Record<Stat, number>>;
  readonly weapons: readonly Weapon[];
  readonly perks?: readonly Perk[];
}

export const RANKS: Readonly<Record<Profile['rank'], string>> = {
  leader: 'Leader',
  champion: 'Champion',
  grunt: 'Grunt',
};

/** "18″ · 4P" */
export function rangeAndTest({ range, dice, stat }: Weapon): string {
  return `${range > 0 ? `${range}″` : 'Melee'} · ${dice}${stat}`;
}

export interface Crew extends Force, WithNotes {
  readonly tier: number;
  /** Brought from earlier games. */
  readonly chems: readonly Chem[];
  /** Its Faction Ploys, whose effects are played by hand. */
  readonly ploys?: readonly RuleNote[] | undefined;
  readonly models: readonly Profile[];
  /** Its Scouting Points by Location, in a game outside a campaign. */
  readonly scouting?: readonly { readonly location: string; readonly points: number }[];
  /** How many of those in this game's Location it may not spend, since they are with it in another game. */
  readonly scoutingInUse?: number;
  /** What it has for one game of a campaign: an underdog's Ploy Tokens, and its Scouting Points in the Location. */
  readonly edge?: { readonly ployTokens: number; readonly scoutingPoints: number };
}
