import { count, type Force } from '@sandtable/engine';
import { CHEMS, type Crew, type Profile, STAT_NAMES, STATS, type Weapon } from '@sandtable/systems/skirmish';
import type { VNode } from 'preact';
import { WEAPON_GLYPHS } from '../art/glyphs.ts';
import { mainWeaponType } from '../art/models.ts';
import { labels, RANKS } from './wording.ts';
import '../../panels/force-list.css';

function WeaponNote({ weapon: { name, range, dice, stat, traits, criticals } }: { weapon: Weapon }): VNode {
  const keywords = [...labels(traits), ...labels(criticals)].join(', ');
  return (
    <span>
      <bdi>{name}</bdi> {range > 0 && `${range}″ `}
      {dice}
      {stat}
      {keywords && <i> {keywords}</i>}
    </span>
  );
}

function ProfileRow({ profile }: { profile: Profile }): VNode {
  return (
    <tr>
      <th scope="row">
        <svg viewBox="-2 -2 28 28" aria-hidden="true">
          <path d={WEAPON_GLYPHS[mainWeaponType(profile)]} />
        </svg>
        <bdi>{profile.name}</bdi>
        {profile.rank !== 'grunt' && <span class="force-rank"> {RANKS[profile.rank]}</span>}
        <small>
          {profile.weapons.map((weapon) => (
            <WeaponNote key={weapon.name} weapon={weapon} />
          ))}
        </small>
      </th>
      {STATS.map((stat) => (
        <td key={stat}>{profile.stats[stat]}</td>
      ))}
      <td>{profile.health}</td>
      <td>{profile.rating}</td>
    </tr>
  );
}

export function ForceList({ force }: { force: Force }): VNode {
  const { models, tier, chems } = force as Crew;
  const rating = models.reduce((total, profile) => total + profile.rating, 0);
  const facts = [count(models.length, 'model'), `Rating ${rating}`, `Tier ${tier}`];
  return (
    <table class="force-list">
      <caption>{[...facts, ...chems.map((chem) => CHEMS[chem].name)].join(' · ')}</caption>
      <thead>
        <tr>
          <th scope="col">Model</th>
          {STATS.map((stat) => (
            <th key={stat} scope="col" title={STAT_NAMES[stat]}>
              {stat}
            </th>
          ))}
          <th scope="col">Health</th>
          <th scope="col">Rating</th>
        </tr>
      </thead>
      <tbody>
        {models.map((profile, index) => (
          <ProfileRow key={index} profile={profile} />
        ))}
      </tbody>
    </table>
  );
}
