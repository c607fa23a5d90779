import type { JudgeCall, OrganiserView } from '@sandtable/protocol';
import { Gavel } from 'lucide';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { describeAge } from '../../components/describe-age.ts';
import { judgeLink } from '../../components/tournament/judge/judge-link.ts';
import { namesIn } from '../../components/tournament/words.ts';
import { organiserSecret } from '../../storage/organising.ts';
import { Button } from '../../ui/Button.tsx';
import { play } from '../game/sound/synth.ts';
import type { Place } from './tables/TableBoard.tsx';

export function useChimeForCalls(calls: readonly JudgeCall[]): void {
  const latest = Math.max(0, ...calls.map(({ time }) => time));
  const heard = useRef(latest);
  useEffect(() => {
    if (latest <= heard.current) return;
    heard.current = latest;
    play('wanted');
  }, [latest]);
}

/** The calls for the judge that have not been answered. */
export function Calls({ view, onJudge }: { view: OrganiserView; onJudge(place: Place): void }): VNode {
  const nameOf = namesIn(view);

  function row({ game, seat, text, time }: JudgeCall): VNode | null {
    const round = view.rounds.findIndex(({ tables }) => tables.some((each) => each.game === game));
    const tables = view.rounds[round]?.tables ?? [];
    const index = tables.findIndex((each) => each.game === game);
    const caller = tables[index]?.entrants[seat];
    if (caller === undefined) return null;
    const place = { round: round + 1, table: index + 1 };
    return (
      <li key={`${game} ${seat} ${time}`}>
        <div>
          <b>
            <bdi>{nameOf(caller)}</bdi> calls you to table {place.table}
            {place.round < view.rounds.length && ` of round ${place.round}`}
          </b>{' '}
          <span class="muted" aria-live="off">
            {describeAge(time, view.time)}
          </span>
          <p dir="auto">{text}</p>
        </div>
        <a class="button" href={judgeLink(game, organiserSecret(view.id))} target="_blank" rel="noopener">
          Go to the table
        </a>
        <Button look="primary" icon={Gavel} label="Answer" onClick={() => onJudge(place)} />
      </li>
    );
  }

  return (
    <ul class="organiser-calls" aria-label="Calls for the judge" aria-live="polite">
      {view.calls.map(row)}
    </ul>
  );
}
