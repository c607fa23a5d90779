import type { Seat } from '@sandtable/engine';
import { type MatchView, TOURNAMENT_LIMITS } from '@sandtable/protocol';
import { Gavel } from 'lucide';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { callJudge } from '../../../transport/judge.ts';
import { Button } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Failure } from '../../Failure.tsx';
import { useAction } from '../../useAction.ts';
import './judge.css';

interface Props {
  readonly match: MatchView;
  readonly seat: Seat;
  onCalled?(): void;
}

export function WithdrawCall({ game }: { game: string }): VNode {
  const { error, run } = useAction();
  return (
    <>
      <Button label="Withdraw the call" onClick={() => run(() => callJudge(game, { withdraw: true }))} />
      <Failure error={error} />
    </>
  );
}

function CallForm({ match, onCalled }: { match: MatchView; onCalled(): void }): VNode {
  const [text, setText] = useState('');
  const { error, run } = useAction();
  const submit = (event: Event): void => {
    event.preventDefault();
    void run(() => callJudge(match.id, { text }).then(onCalled));
  };
  const isTimed = match.status === 'playing' && (match.clockMinutes > 0 || match.clockDays > 0);
  return (
    <form class="judge-form" onSubmit={submit}>
      <label class="stack">
        <span>
          What is it about? <span class="muted">(Only the judge reads this.)</span>
        </span>
        <input
          value={text}
          maxLength={TOURNAMENT_LIMITS.noteLength}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
      </label>
      {isTimed && (
        <p class="muted">
          Calling does not stop the clocks. The judge sees how long each has run since your call, and can give
          that time back. You can also ask your opponent to pause them, from the menu.
        </p>
      )}
      <Failure error={error} />
      <button type="submit" class="button primary">
        Call the judge
      </button>
    </form>
  );
}

/** A player's button to call the judge, or to withdraw a call that is waiting. */
export function CallJudge({ match, seat, onCalled }: Props): VNode {
  const [isOpen, setOpen] = useState(false);
  const finish = (): void => {
    setOpen(false);
    onCalled?.();
  };
  return (
    <div class="button-row">
      {match.judgeCalledBy?.includes(seat) ? (
        <>
          <span role="status">The judge has been called.</span>
          <WithdrawCall game={match.id} />
        </>
      ) : (
        <Button icon={Gavel} label="Call the judge…" onClick={() => setOpen(true)} />
      )}
      {isOpen && (
        <Dialog title="Call the judge" onClose={() => setOpen(false)}>
          <CallForm match={match} onCalled={finish} />
        </Dialog>
      )}
    </div>
  );
}
