import { SEATS, type Seat } from '@sandtable/engine';
import type { JudgeView } from '@sandtable/protocol';
import type { VNode } from 'preact';
import { answerCall, type Judged, makeRuling } from '../../../transport/judge.ts';
import { Button } from '../../../ui/Button.tsx';
import { describeAge } from '../../describe-age.ts';
import { Failure } from '../../Failure.tsx';
import { formatDays } from '../../format-clock.ts';
import { useAction } from '../../useAction.ts';
import { namesAt } from './fields.tsx';

/** Less than this is not worth giving back. */
const LEAST_SPENT_MS = 5000;

export interface TableProps {
  readonly table: Judged;
  readonly view: JudgeView;
  /** Given the server's answer to a change. */
  onChanged(view: JudgeView): void;
}

/** The calls that wait at a table. */
export function Calls({ table, view, onChanged }: TableProps): VNode {
  const { error, run } = useAction();
  const names = namesAt(view.match);
  const giveBack = (seat: Seat, spentMs: number): Promise<JudgeView> =>
    makeRuling(table, {
      // Until the first press has been answered, a second has the same id.
      id: `give-back-${seat}-${view.rulings.length}`,
      kind: 'time',
      seat,
      seconds: Math.ceil(spentMs / 1000),
      reason: 'Time spent waiting for the judge',
    });
  return (
    <>
      {view.calls.map(({ seat, text, time, spentMs }) => (
        <section key={seat} class="judge-call" aria-label={`${names[seat]}’s call`}>
          <p>
            <b>
              <bdi>{names[seat]}</bdi>
            </b>{' '}
            called {describeAge(time)}
            {text && (
              <>
                : <bdi>{text}</bdi>
              </>
            )}
          </p>
          <div class="button-row">
            <Button
              label="Mark as answered"
              onClick={() => run(() => answerCall(table, seat).then(onChanged))}
            />
            {SEATS.filter((each) => !view.result && spentMs[each] >= LEAST_SPENT_MS).map((each) => (
              <Button
                key={each}
                label={
                  <span>
                    Give {formatDays(spentMs[each])} back to <bdi>{names[each]}</bdi>
                  </span>
                }
                onClick={() => run(() => giveBack(each, spentMs[each]).then(onChanged))}
              />
            ))}
          </div>
        </section>
      ))}
      <Failure error={error} />
    </>
  );
}
