import { opponent, REFEREE } from '@sandtable/engine';
import type { ProposalView } from '@sandtable/protocol';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Words } from '../side/Line.tsx';
import { undoneBy } from '../side/log-lines.ts';
import type { Sitting } from '../sitting.ts';
import { NoticeTerms } from './ResumeNotice.tsx';
import './ProposalStrip.css';

const ASKING: Readonly<Record<ProposalView['kind'], string>> = {
  takeback: 'to take this back',
  correction: 'for a correction',
  draw: 'for a draw',
  pause: 'to pause the clocks',
  resume: 'to start the clocks again',
};

/** Exactly what would be agreed to. */
function Terms({ sitting, proposal }: { sitting: Sitting; proposal: ProposalView }): VNode | null {
  if (proposal.kind === 'correction') {
    const state = sitting.state.value;
    const verdict = sitting.rules.corrections.judge(state, proposal.correction);
    return (
      <p>
        {verdict.refusal ? verdict.refusal.text : <Words state={state} text={['To ', ...verdict.terms]} />}.
      </p>
    );
  }
  if (proposal.kind === 'resume') return <NoticeTerms sitting={sitting} seat={proposal.seat} />;
  if (proposal.kind !== 'takeback') return null;
  return (
    <ul>
      {proposal.act && (
        <li>
          The choice “<bdi>{proposal.act}</bdi>”
        </li>
      )}
      {undoneBy(sitting.store.log.value, proposal.undoes, Infinity).map((text, index) => (
        <li key={index}>
          <Words state={sitting.state.value} text={text} />
        </li>
      ))}
    </ul>
  );
}

/** Tells the one who asked when the answer is no, which leaves the game where it was. */
function useDecline(sitting: Sitting): void {
  const { proposal, declined } = sitting.match.value;
  const last = useRef(proposal);
  useEffect(() => {
    const was = last.current;
    if (was?.id === declined && was.seat === sitting.store.seat.value) {
      sitting.refuse({ rule: REFEREE, text: `${sitting.nameOf(opponent(was.seat))} said no` });
    }
    last.current = proposal;
  }, [proposal?.id, declined]);
}

/** What one player has asked of the other, with the answers. */
export function ProposalStrip({ sitting }: { sitting: Sitting }): VNode | null {
  const { proposal } = sitting.match.value;
  useDecline(sitting);
  if (!proposal || !sitting.player) return null;

  const isOwn = proposal.seat === sitting.store.seat.value;
  const answer = (agrees: boolean) => (): void => {
    void sitting.ask((player) => player.answer(proposal.id, agrees));
  };
  return (
    <section class="notice-strip proposal" role="alertdialog" aria-label="A request">
      <b>
        {isOwn ? (
          'You have asked'
        ) : (
          <>
            <bdi>{sitting.nameOf(proposal.seat)}</bdi> asks
          </>
        )}{' '}
        {ASKING[proposal.kind]}
      </b>
      <Terms sitting={sitting} proposal={proposal} />
      <div class="button-row">
        {!isOwn && (
          <button type="button" class="button primary" onClick={answer(true)}>
            Agree
          </button>
        )}
        <button type="button" class="button" onClick={answer(false)}>
          {isOwn ? 'Withdraw' : 'Say no'}
        </button>
      </div>
    </section>
  );
}
