import type { Unit } from '@sandtable/systems/regiments';
import type { VNode } from 'preact';
import { damageShare } from './wording.ts';
import './regiments.css';

/** Damage, as a bar that is full when any roll but a double 1 would rout the unit. */
export function Damage({ unit: { damage, profile } }: { unit: Unit }): VNode {
  const reading = `${damage} damage; routs at ${profile.rout}`;
  const share = damageShare(damage, profile.rout);
  return (
    <span class="unit-damage" role="img" aria-label={reading} title={reading}>
      <i style={{ '--share': `${share * 100}%` }} />
      {damage}
    </span>
  );
}
