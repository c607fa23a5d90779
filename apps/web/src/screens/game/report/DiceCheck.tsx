import { count, type Rules } from '@sandtable/engine';
import {
  checkCommitment,
  checkDigest,
  describeNewSeeds,
  describeRerun,
  type GameRecord,
  missedRestore,
  rerun,
  verify,
} from '@sandtable/record';
import { ShieldAlert, ShieldCheck } from 'lucide';
import type { VNode } from 'preact';
import { version } from '../../../../../../package.json';
import { commitmentToCheck, seenDiceFor } from '../../../storage/dice-commitments.ts';
import { Icon } from '../../../ui/Icon.tsx';
import { useLoaded } from '../../../ui/useLoaded.ts';
import './DiceCheck.css';

const FRAME_MS = 12;

interface Finding {
  readonly isFault: boolean;
  readonly summary: string;
  readonly notes: readonly string[];
}

/** Lets the page draw, whenever a frame's worth of work has been done. */
function restBetweenFrames(): () => Promise<void> {
  let rested = performance.now();
  return async () => {
    if (performance.now() - rested < FRAME_MS) return;
    await new Promise((resolve) => setTimeout(resolve));
    rested = performance.now();
  };
}

function fault(problem: string): Finding {
  return { isFault: true, summary: `The dice do not check out. ${problem}`, notes: [] };
}

async function examine(record: GameRecord, rules: Rules): Promise<Finding> {
  const verdict = verify(record);
  if (verdict.problem !== undefined) return fault(verdict.problem);
  const [pledge, seen] = [commitmentToCheck(record), seenDiceFor(record.id)];
  const broken = (pledge && checkCommitment(record, pledge)) ?? checkDigest(record, seen);
  if (broken) return fault(broken);
  const replayed = describeRerun(record, await rerun(record, rules, restBetweenFrames()), version);
  if (replayed.isFault) return fault(replayed.text);

  const shown = record.newSeeds
    ? 'the dice that it was shown since the restore'
    : 'the dice that it was shown';
  const compared = [
    'the commitment',
    pledge?.share && 'its own share',
    !missedRestore(record, seen) && shown,
  ];
  const kept = pledge
    ? `It also agrees with what this browser kept: ${new Intl.ListFormat('en-GB').format(compared.flatMap((each) => each || []))}.`
    : 'This browser kept nothing from the start of the game, so it cannot tell that this is the commitment that the players were given, ' +
      'or that these are the shares that they gave. A browser that began the game can.';
  const remark = record.newSeeds
    ? ', with fresh dice after a restore'
    : pledge?.share
      ? ', with your own share in them'
      : '';
  const { draws, turnedUp } = verdict;
  const values = turnedUp > 0 ? ` and ${count(turnedUp, 'face-down value')}` : '';
  const unchanged = turnedUp > 0 ? ['Each face-down value turned up as it was dealt.'] : [];
  const summary = `The dice check out: ${count(draws, 'draw')}${values}${remark}`;
  return { isFault: false, summary, notes: [...describeNewSeeds(record), ...unchanged, replayed.text, kept] };
}

/** Cached, because winding a replay opens the result again and again. */
const findings = new WeakMap<GameRecord, Promise<Finding>>();

/** Works every die out again from the seed, here in the browser. */
export function DiceCheck({ record, rules }: { record: GameRecord; rules: Rules }): VNode {
  const { value: finding, error } = useLoaded(() => {
    const found = findings.get(record) ?? examine(record, rules);
    findings.set(record, found);
    return found;
  });
  if (error) return <p class="dice-check">The dice could not be checked. {error.message}</p>;
  if (!finding) return <p class="dice-check">Checking the dice…</p>;
  return (
    <details class={finding.isFault ? 'dice-check failed' : 'dice-check'}>
      <summary>
        <Icon of={finding.isFault ? ShieldAlert : ShieldCheck} />
        {finding.summary}
      </summary>
      <p>{finding.notes.join(' ')}</p>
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
