import type { Unit } from '@sandtable/systems/squads';
import type { VNode } from 'preact';
import { tagsOf } from './wording.ts';
import './squads.css';

const MEANINGS: Readonly<Record<string, string>> = {
  Run: 'It cannot Run, Assault or Ditch again this turn',
  Shoot: 'It cannot Shoot, Assault or Ditch again this turn',
  Defend: 'Its defence is spent, and it cannot Defend again this turn',
  Defending: '+1 Resolve, and no criticals, the next time that it is hit',
  'In cover': '+1 to its saves',
};

/** `boons` are what else is helping it just now. */
export function Tags({ unit, boons = [] }: { unit: Unit; boons?: readonly string[] }): VNode {
  return (
    <span class="squad-tags">
      {[...tagsOf(unit), ...boons].map((tag) => (
        <b
          key={tag}
          title={MEANINGS[tag]}
          class={tag === 'Defending' || boons.includes(tag) ? 'boon' : undefined}
        >
          {tag}
        </b>
      ))}
    </span>
  );
}
