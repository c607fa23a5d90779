import type { Force } from '@sandtable/engine';
import type { Figure, Profile, SquadsForce } from '@sandtable/systems/squads';
import type { VNode } from 'preact';
import { Picture } from '../../Picture.tsx';
import { GLOW } from '../art/colours.ts';
import type { Livery } from '../art/pieces/livery.ts';
import { paintFigure } from '../art/pieces/models.ts';
import { STATS, threatOf } from './wording.ts';
import '../../panels/force-list.css';
import './squads.css';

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

function Entry({ profile }: { profile: Profile }): VNode {
  const { name, figure, models, weapons } = profile;
  return (
    <tr>
      <th scope="row">
        <Silhouette figure={figure} />
        <bdi>{name}</bdi> <span class="force-rank">×{models}</span>
        <small>
          {weapons.map(({ name: weapon, range, rateOfFire, force }) => (
            <span key={weapon} title={`Range ${range}″, rate of fire ${rateOfFire}, Force ${force}`}>
              <bdi>{weapon}</bdi> {range}″ R{rateOfFire} F{force}
            </span>
          ))}
        </small>
      </th>
      {STATS.map((stat) => (
        <td key={stat.label}>{stat.of(profile)}</td>
      ))}
    </tr>
  );
}

export function ForceList({ force }: { force: Force }): VNode {
  const { units } = force as SquadsForce;
  const headings = STATS.map(({ label, meaning }) => (
    <th key={label} scope="col" title={meaning}>
      {label}
    </th>
  ));
  return (
    <table class="force-list squad-list">
      <caption>Threat {threatOf(units)} in all · R is rate of fire, and F is Force</caption>
      <thead>
        <tr>
          <th scope="col">Unit</th>
          {headings}
        </tr>
      </thead>
      <tbody>
        {units.map((profile) => (
          <Entry key={profile.name} profile={profile} />
        ))}
      </tbody>
    </table>
  );
}
