import { count } from '@sandtable/engine';
import { checkPledge, type GameRecord, type Pledge, verify } from '@sandtable/record';
import { ShieldAlert, ShieldCheck } from 'lucide';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { Icon } from '../ui/Icon.tsx';
import './DiceCheck.css';

interface Props {
  readonly record: GameRecord;
  /** What this browser kept from the start of the game, if it played it. */
  readonly pledge: Pledge | undefined;
}

/** Works every die out again from the seed, here in the browser. */
export function DiceCheck({ record, pledge }: Props): VNode {
  const verdict = useMemo(() => verify(record), [record]);
  const broken = verdict.problem ?? (pledge && checkPledge(record, pledge));
  const draws = verdict.problem === undefined ? count(verdict.draws, 'draw') : '';
  return (
    <details class={broken ? 'dice-check failed' : 'dice-check'}>
      <summary>
        <Icon of={broken ? ShieldAlert : ShieldCheck} />
        {broken
          ? `The dice do not check out. ${broken}`
          : `The dice check out: ${draws}${pledge ? ', with your own share in them' : ''}`}
      </summary>
      <p>
        {pledge
          ? 'Before play, this browser was given the commitment, and then added a share of its own. It has compared both with the record.'
          : 'This browser kept nothing from the start of the game, so it shows only that the record agrees with itself. A player’s browser also compares the commitment and its own share.'}
      </p>
      <dl>
        <dt>Commitment</dt>
        <dd>{record.commitment}</dd>
        <dt>Seed</dt>
        <dd>{record.seed}</dd>
        <dt>Shares</dt>
        <dd>{record.seats.map(({ share }) => share || 'none').join(', ')}</dd>
      </dl>
    </details>
  );
}
