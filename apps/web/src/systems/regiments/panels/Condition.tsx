import type { Unit } from '@sandtable/systems/regiments';
import type { VNode } from 'preact';
import { damageShare, describeTokens } from './wording.ts';
import './Condition.css';

/** What ails a unit and what it carries, in the colours of its marks on the table. */
export function Condition({ unit: { wavering, disordered, tokens } }: { unit: Unit }): VNode {
  return (
    <span class="unit-condition">
      {wavering && (
        <b class="unit-wavering" title="It may only Halt, Change Facing or go Back, and cannot shoot">
          Wavering
        </b>
      )}
      {disordered && (
        <b class="unit-disordered" title="It cannot shoot, and loses Thunderous Charge">
          Disordered
        </b>
      )}
      {tokens.length > 0 && (
        <b class="unit-carrying" title="The tokens that it carries">
          {describeTokens(tokens)}
        </b>
      )}
    </span>
  );
}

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
