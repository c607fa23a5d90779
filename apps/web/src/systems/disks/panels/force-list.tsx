import { count } from '@sandtable/engine';
import { ABILITIES, GUNS, type Outfit, type Profile } from '@sandtable/systems/disks';
import type { ForceListSpec } from '../../panels/ForceList.tsx';
import { ARMS, armOf } from '../art/glyphs.ts';
import { Bullets } from './Bullets.tsx';
import { STATS } from './wording.ts';

export const forceList: ForceListSpec<Outfit, Profile> = {
  heading: 'Unit',
  columns: STATS,
  rows: ({ units }) => units,
  caption({ units, reserves }) {
    const points = units.reduce((total, { cost }) => total + cost, 0);
    return `${count(units.length, 'unit')} · ${count(points, 'point')} · ${reserves.length} in reserve`;
  },
  icon: (profile) => (
    <svg viewBox="-3 -3 30 30" aria-hidden="true">
      <path d={ARMS[armOf(profile)]} />
    </svg>
  ),
  notes: ({ shootin, ability, production, large }) => (
    <>
      {shootin && (
        <span>
          {GUNS[shootin.gun]} {shootin.range}″ <Bullets of={shootin} />
        </span>
      )}
      {ability && <span title={ABILITIES[ability].effect}>{ABILITIES[ability].name}</span>}
      {production > 0 && <span>+{production} production</span>}
      {large && <span>Large</span>}
    </>
  ),
};
