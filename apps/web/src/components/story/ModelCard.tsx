import { count } from '@sandtable/engine';
import type { UnitCard, UnitStory } from '@sandtable/systems/files';
import type { VNode } from 'preact';
import { RuleList, RuleNotes } from '../../systems/panels/RuleNotes.tsx';
import './ModelCard.css';

export function describeCareer({ games, kills }: UnitStory): string[] {
  return games > 0 ? [count(games, 'game'), count(kills, 'kill')] : [];
}

function Changes({ of, label, mark }: { of: readonly string[]; label: string; mark: string }): VNode | null {
  if (of.length === 0) return null;
  return (
    <ul class="model-changes" aria-label={label}>
      {of.map((text, index) => (
        <li key={index} class={mark} dir="auto">
          {text}
        </li>
      ))}
    </ul>
  );
}

interface Props {
  readonly unit: UnitCard;
  readonly emblem: VNode | undefined;
  readonly hasPicture: boolean;
}

export function ModelCard({ unit, emblem, hasPicture }: Props): VNode {
  const { name, rank, picture, stats, weapons, perks, notes, injuries, upgrades, isAbsent } = unit;
  // Any other address would let a file make its readers fetch from elsewhere.
  const isShown = hasPicture && picture?.startsWith('data:');
  return (
    <li class={isAbsent ? 'model-card absent' : 'model-card'} aria-label={name}>
      <header>
        <span class="model-portrait">{isShown ? <img src={picture} alt="" /> : emblem}</span>
        <div>
          <h3>
            <bdi>{name}</bdi>
          </h3>
          <p class="small-print">
            <b>{rank}</b>
            {describeCareer(unit).map((fact) => ` · ${fact}`)}
          </p>
          {isAbsent && <p class="model-absent">Absent: misses the next game</p>}
        </div>
      </header>
      <dl class="model-stats">
        {stats.map(({ label, title, value, mark }) => (
          <div key={label} title={mark ? `${title}, ${mark}` : title}>
            <dt>{label}</dt>
            <dd class={mark}>{value}</dd>
          </div>
        ))}
      </dl>
      <ul class="model-weapons" aria-label="Weapons">
        {weapons.map((weapon, index) => (
          <li key={index}>
            <bdi>{weapon.name}</bdi>
            <span class="muted">
              {[weapon.profile, ...weapon.rules.map((rule) => rule.name)].join(' · ')}
            </span>
          </li>
        ))}
      </ul>
      <RuleList of={perks} label={<span class="muted">Perks</span>} />
      <RuleNotes of={notes} />
      <Changes of={upgrades} label="Upgrades and modifications" mark="raised" />
      <Changes of={injuries.map((injury) => `Injured: ${injury}`)} label="Injuries" mark="lowered" />
    </li>
  );
}
