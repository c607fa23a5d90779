import type { Army, Profile } from '@sandtable/systems/regiments';
import type { ForceListSpec } from '../../panels/ForceList.tsx';
import { SpecialRules } from './SpecialRules.tsx';
import { pointsOf, STATS, typeAndSize } from './wording.ts';

export const forceList: ForceListSpec<Army, Profile> = {
  heading: 'Unit',
  columns: [...STATS, { label: 'Points', of: ({ points }) => points }],
  rows: ({ units }) => units,
  caption: ({ units }) => `${units.length} units · ${pointsOf(units)}`,
  notes: (profile) => (
    <>
      <span>{typeAndSize(profile)}</span>
      <SpecialRules profile={profile} />
    </>
  ),
};
