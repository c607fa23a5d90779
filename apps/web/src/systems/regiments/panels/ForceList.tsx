import type { Force } from '@sandtable/engine';
import type { Army, Profile } from '@sandtable/systems/regiments';
import type { VNode } from 'preact';
import { SpecialRules } from './SpecialRules.tsx';
import { pointsOf, STATS, typeAndSize } from './wording.ts';
import '../../panels/force-list.css';
import './ForceList.css';

function ProfileRow({ profile }: { profile: Profile }): VNode {
  return (
    <tr>
      <th scope="row">
        <bdi>{profile.name}</bdi>
        <small>
          <span>{typeAndSize(profile)}</span>
          <SpecialRules profile={profile} />
        </small>
      </th>
      {STATS.map(({ label, of }) => (
        <td key={label}>{of(profile)}</td>
      ))}
      <td>{profile.points}</td>
    </tr>
  );
}

export function ForceList({ force }: { force: Force }): VNode {
  const { units } = force as Army;
  return (
    <table class="force-list army-list">
      <caption>
        {units.length} units · {pointsOf(units)}
      </caption>
      <thead>
        <tr>
          <th scope="col">Unit</th>
          {STATS.map(({ label, name }) => (
            <th key={label} scope="col" title={name}>
              {label}
            </th>
          ))}
          <th scope="col">Points</th>
        </tr>
      </thead>
      <tbody>
        {units.map((profile, index) => (
          <ProfileRow key={index} profile={profile} />
        ))}
      </tbody>
    </table>
  );
}
