import type { TournamentView } from '@sandtable/protocol';
import { Trophy } from 'lucide';
import type { VNode } from 'preact';
import { recordOf } from '../../components/tournament/Standings.tsx';
import { Icon } from '../../ui/Icon.tsx';

const PLACES = ['Winner', 'Second', 'Third'];

/** The first three, once the event is over. */
export function Podium({ view }: { view: TournamentView }): VNode | null {
  const best = view.standings.filter(({ rank }) => rank !== null && rank <= PLACES.length);
  if (view.status !== 'finished' || !best[0]?.lines.length) return null;
  return (
    <ol class="podium no-print" aria-label="Winners">
      {best.map((standing, index) => (
        <li key={standing.entrant}>
          {index === 0 && <Icon of={Trophy} size="3rem" />}
          <div>
            <p class="eyebrow">{PLACES[index]}</p>
            <bdi>{standing.name}</bdi>
            <p class="small-print">Record {recordOf(standing, view)}</p>
          </div>
        </li>
      ))}
    </ol>
  );
}
