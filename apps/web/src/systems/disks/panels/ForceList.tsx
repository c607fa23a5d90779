import { count, type Force } from '@sandtable/engine';
import { ABILITIES, GUNS, type Outfit, type Profile } from '@sandtable/systems/disks';
import type { VNode } from 'preact';
import { ARMS, armOf } from '../art/glyphs.ts';
import { Bullets } from './Bullets.tsx';
import { STATS } from './wording.ts';
import '../../panels/force-list.css';

function Notes({ profile: { shootin, ability, production, large } }: { profile: Profile }): VNode {
  return (
    <small>
      {shootin && (
        <span>
          {GUNS[shootin.gun]} {shootin.range}″ <Bullets of={shootin} />
        </span>
      )}
      {ability && <span title={ABILITIES[ability].effect}>{ABILITIES[ability].name}</span>}
      {production > 0 && <span>+{production} production</span>}
      {large && <span>Large</span>}
    </small>
  );
}

export function ForceList({ force }: { force: Force }): VNode {
  const { units, reserves } = force as Outfit;
  const points = units.reduce((total, { cost }) => total + cost, 0);
  return (
    <table class="force-list">
      <caption>{`${count(units.length, 'unit')} · ${count(points, 'point')} · ${reserves.length} in reserve`}</caption>
      <thead>
        <tr>
          <th scope="col">Unit</th>
          {STATS.map(({ key, name, short }) => (
            <th key={key} scope="col" title={name}>
              {short}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {units.map((profile, index) => (
          <tr key={index}>
            <th scope="row">
              <svg viewBox="-3 -3 30 30" aria-hidden="true">
                <path d={ARMS[armOf(profile)]} />
              </svg>
              <bdi>{profile.name}</bdi>
              <Notes profile={profile} />
            </th>
            {STATS.map(({ key }) => (
              <td key={key}>{profile[key]}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
