import { count, type Seat } from '@sandtable/engine';
import type { RuleNote } from '@sandtable/systems';
import {
  factionPloyId,
  MAX_FATIGUE,
  type Model,
  type Profile,
  type SkirmishState,
  STAT_NAMES,
  STATS,
} from '@sandtable/systems/skirmish';
import { absenceOf } from '../../panels/away.ts';
import type { Stat } from '../../panels/stats.ts';

export const STAT_COLUMNS: readonly Stat<Profile>[] = STATS.map((stat) => ({
  label: stat,
  title: STAT_NAMES[stat],
  of: ({ stats }) => stats[stat],
}));

const FATES: Readonly<Record<NonNullable<Model['fate']>, string>> = {
  incapacitated: 'Incapacitated',
  fled: 'Fled',
  'got-out': 'Got out',
  retreated: 'Retreated',
};

export function describeSide({ stashes, passed }: SkirmishState, seat: Seat): string {
  const { ployTokens, scoutingPoints } = stashes[seat];
  const facts = [
    count(ployTokens, 'Ploy'),
    scoutingPoints && `${scoutingPoints} Scouting`,
    passed === seat && 'Passed',
  ];
  return facts.filter(Boolean).join(' · ');
}

/** A crew's Faction Ploys, and then its other rules that are played by hand. */
export function crewNotes(
  ploys: readonly RuleNote[] = [],
  notes: readonly RuleNote[] = [],
  used: readonly string[] = [],
): RuleNote[] {
  const named = ploys.map(({ name, text }, index) => ({
    name: `${name} (${used.includes(factionPloyId(index)) ? 'used' : 'Ploy'})`,
    text,
  }));
  return [...named, ...notes];
}

/** Why a model cannot act, or null if it can. */
export function statusOf(state: SkirmishState, model: Model): string | null {
  if (model.fate) return FATES[model.fate];
  return absenceOf(state, model) ?? (model.fatigue >= MAX_FATIGUE ? 'Exhausted' : null);
}
