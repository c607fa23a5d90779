import { count } from '@sandtable/engine';
import {
  CHEMS,
  type Crew,
  keywords,
  type Profile,
  RANKS,
  type Weapon,
  weaponsOf,
} from '@sandtable/systems/skirmish';
import type { VNode } from 'preact';
import type { ForceListSpec } from '../../panels/ForceList.tsx';
import { WEAPON_GLYPHS } from '../art/glyphs.ts';
import { mainWeaponType } from '../art/models.ts';
import { Perks } from './Perks.tsx';
import { crewNotes, STAT_COLUMNS } from './wording.ts';

function WeaponNote({ weapon: { name, range, dice, stat, traits, criticals } }: { weapon: Weapon }): VNode {
  const labels = [...keywords(traits), ...keywords(criticals)].map(({ label }) => label).join(', ');
  return (
    <span>
      <bdi>{name}</bdi> {range > 0 && `${range}″ `}
      {dice}
      {stat}
      {labels && <i> {labels}</i>}
    </span>
  );
}

export function emblemOf(kind: string): VNode {
  return (
    <svg viewBox="-2 -2 28 28" aria-hidden="true">
      <path d={WEAPON_GLYPHS[kind as Weapon['type']]} />
    </svg>
  );
}

export const forceList: ForceListSpec<Crew, Profile> = {
  heading: 'Model',
  columns: [
    ...STAT_COLUMNS,
    { label: 'Health', of: ({ health }) => health },
    { label: 'Rating', of: ({ rating }) => rating },
  ],
  rows: ({ models }) => models,
  caption({ models, tier, chems, edge, scouting = [] }) {
    const rating = models.reduce((total, profile) => total + profile.rating, 0);
    const facts = [count(models.length, 'model'), `Rating ${rating}`, `Tier ${tier}`];
    if (edge?.ployTokens) facts.push(`${count(edge.ployTokens, 'extra Ploy Token')} as the underdog`);
    if (edge?.scoutingPoints) facts.push(count(edge.scoutingPoints, 'Scouting Point'));
    for (const { location, points } of scouting)
      facts.push(`${count(points, 'Scouting Point')} in ${location}`);
    return [...facts, ...chems.map((chem) => CHEMS[chem].name)].join(' · ');
  },
  icon: (profile) => emblemOf(mainWeaponType(profile)),
  rank: ({ rank }) => (rank === 'grunt' ? null : RANKS[rank]),
  notes: (profile) => weaponsOf(profile).map((weapon) => <WeaponNote key={weapon.name} weapon={weapon} />),
  rules: ({ perks }) => <Perks of={perks} />,
  byHand: ({ ploys, notes }) => crewNotes(ploys, notes),
};
