import type { Unit } from '@sandtable/systems/squads';
import type { VNode } from 'preact';
import { tagsOf } from './wording.ts';
import './squads.css';

/** `boons` are what else is helping it just now. */
export function Tags({ unit, boons = [] }: { unit: Unit; boons?: readonly string[] }): VNode {
  return (
    <span class="squad-tags">
      {[...tagsOf(unit), ...boons].map((tag) => (
        <b key={tag} class={tag === 'Defending' || boons.includes(tag) ? 'boon' : undefined}>
          {tag}
        </b>
      ))}
    </span>
  );
}
