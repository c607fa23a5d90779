import type { Figure, Profile, SquadsForce } from '@sandtable/systems/squads';
import type { VNode } from 'preact';
import { Picture } from '../../Picture.tsx';
import type { ForceListSpec } from '../../panels/ForceList.tsx';
import { GLOW } from '../art/colours.ts';
import type { Livery } from '../art/pieces/livery.ts';
import { paintFigure } from '../art/pieces/models.ts';
import { STATS, threatOf } from './wording.ts';

/** A force that is only being looked at has no seat yet. */
const UNPAINTED: Livery = { face: [220, 10, 20], armour: [220, 12, 72], metal: [220, 10, 52] };

function Silhouette({ figure }: { figure: Figure }): VNode {
  return (
    <Picture
      width={2}
      depth={2}
      subject={figure}
      paint={(brush) => {
        brush.translate(1, 1);
        paintFigure(brush, figure, 1, UNPAINTED, GLOW);
      }}
    />
  );
}

export const forceList: ForceListSpec<SquadsForce, Profile> = {
  heading: 'Unit',
  columns: STATS,
  rows: ({ units }) => units,
  caption: ({ units }) => `Threat ${threatOf(units)} in all · R is rate of fire, and F is Force`,
  icon: ({ figure }) => <Silhouette figure={figure} />,
  rank: ({ models }) => `×${models}`,
  notes: ({ weapons }) =>
    weapons.map(({ name, range, rateOfFire, force }) => (
      <span key={name} title={`Range ${range}″, rate of fire ${rateOfFire}, Force ${force}`}>
        <bdi>{name}</bdi> {range}″ R{rateOfFire} F{force}
      </span>
    )),
};
