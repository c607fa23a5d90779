import { SEATS, type Seat } from '@sandtable/engine';
import type { JudgeView } from '@sandtable/protocol';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { makeRuling } from '../../../transport/judge.ts';
import { Button } from '../../../ui/Button.tsx';
import { describeTime } from '../../describe-time.ts';
import { formatClock, formatDays } from '../../format-clock.ts';
import { Calls, type TableProps } from './Calls.tsx';
import { namesAt } from './fields.tsx';
import { type FormTerms, RULING_WORDS, RulingForm } from './RulingForm.tsx';
import './judge.css';

const USUAL_EXTRA_SECONDS = 5 * 60;

/** The rulings that fit the table as it stands, each with its likeliest terms. */
function rulingsFor({ match, result, isAmended, pausedBy, clocks, awaiting }: JudgeView): FormTerms[] {
  if (result) return [{ kind: 'amend', result }, ...(isAmended ? [{ kind: 'undo-amendment' } as const] : [])];
  const [first, second] = SEATS.filter((seat) => !match.fixture?.arrived[seat]);
  const endings: FormTerms[] = [
    { kind: 'no-show', seat: second === undefined ? (first ?? awaiting ?? 0) : 'both' },
    { kind: 'award', winner: null },
  ];
  if (match.status === 'waiting') return [{ kind: 'start' }, ...endings];
  const seat = clocks?.perDecision ? (awaiting ?? 0) : 'both';
  const inPlay: (FormTerms | false)[] = [
    pausedBy !== 'judge' && { kind: 'pause' },
    pausedBy !== null && { kind: 'resume' },
    !!clocks && { kind: 'time', seat, seconds: USUAL_EXTRA_SECONDS },
    { kind: 'call-time' },
  ];
  return [...inPlay.flatMap((terms) => terms || []), ...endings];
}

function describeStatus({ match, result, isAmended, pausedBy }: JudgeView): string {
  if (result) {
    const drawn = result.ending === 'no-show' ? 'Neither came' : 'A draw';
    const verdict = result.winner === null ? drawn : `${namesAt(match)[result.winner]} won`;
    return `${verdict}${isAmended ? ', as amended' : ''}.`;
  }
  if (match.status === 'waiting') return 'The game has not begun.';
  return pausedBy ? `Paused by the ${pausedBy}.` : 'Being played.';
}

function describeSeat({ match, result, clocks }: JudgeView, seat: Seat): string {
  if (result) return `Score ${result.score[seat]}, destroyed ${result.destroyed[seat]}`;
  const hasCome = match.status !== 'waiting' || match.fixture?.arrived[seat];
  const where = match.seats[seat].online ? 'At the table' : hasCome ? 'Away' : 'Has not come';
  const left = clocks?.left[seat];
  if (left === 0 && match.outOfTime === 'dice-down') return `${where}, dice down`;
  return typeof left === 'number'
    ? `${where}, ${(clocks?.perDecision ? formatDays : formatClock)(left)} left`
    : where;
}

/** How a table stands, its calls, every ruling that needs no sight of the game, and those that have been made. */
export function JudgePanel({ children, ...props }: TableProps & { children?: ComponentChildren }): VNode {
  const { table, view, onChanged } = props;
  const [chosen, choose] = useState<FormTerms | null>();
  const status = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    if (chosen === null) status.current?.focus();
  }, [chosen]);
  const names = namesAt(view.match);
  if (chosen) {
    return (
      <RulingForm
        initial={chosen}
        names={names}
        send={(ruling) => makeRuling(table, ruling).then(onChanged)}
        onDone={() => choose(null)}
      />
    );
  }
  return (
    <>
      <div class="stack">
        <p ref={status} tabIndex={-1} class="judge-status" role="status">
          {describeStatus(view)}
        </p>
        {SEATS.map((seat) => (
          <p key={seat}>
            <b class={`seat-${seat}`}>
              <bdi>{names[seat]}</bdi>
            </b>{' '}
            <span class="muted">{describeSeat(view, seat)}</span>
          </p>
        ))}
      </div>
      <Calls {...props} />
      <div class="button-row">
        {children}
        {rulingsFor(view).map((terms) => (
          <Button key={terms.kind} label={`${RULING_WORDS[terms.kind][0]}…`} onClick={() => choose(terms)} />
        ))}
      </div>
      {view.rulings.length > 0 && (
        <ol class="judge-rulings" aria-label="Rulings at this table">
          {view.rulings.map(({ time, text, reason }, index) => (
            <li key={index}>
              <span class="muted">{describeTime(time)}</span> <bdi>{text}</bdi>.{' '}
              {reason && <bdi class="muted">{reason}</bdi>}
            </li>
          ))}
        </ol>
      )}
    </>
  );
}
