import { count } from '@sandtable/engine';
import type { TournamentSummary } from '@sandtable/protocol';
import { ChevronRight, Settings, Trophy } from 'lucide';
import type { VNode } from 'preact';
import { pageUrl } from '../../browser/address.ts';
import { describeCall, FORMAT_NAMES } from '../../components/tournament/words.ts';
import { Icon } from '../../ui/Icon.tsx';
import './TournamentRow.css';

/** What the event wants of the reader. */
function callOf({ status, entry }: TournamentSummary): string | undefined {
  if (!entry || status === 'finished') return undefined;
  const { entrant } = entry;
  return describeCall(entry) ?? (entrant.hasDroppedOut ? undefined : entrant.waitsFor);
}

function describeStatus({ status, round, isSignUpOpen }: TournamentSummary): string {
  if (status === 'finished') return 'Finished';
  if (status === 'playing') return isSignUpOpen ? `Round ${round}, open to late entries` : `Round ${round}`;
  return isSignUpOpen ? 'Sign-up is open' : 'Not started';
}

/** An item of a `GameList`. */
export function TournamentRow({ summary }: { summary: TournamentSummary }): VNode {
  const { id, name, logo, format, entrants, roles = [] } = summary;
  const call = callOf(summary);
  const runsIt = roles.includes('organiser');
  return (
    <li>
      <a class={call && 'game-calling'} href={pageUrl(`/event/${id}`)}>
        <span class="tournament-logo">
          {logo ? <img src={pageUrl(logo)} alt="" /> : <Icon of={Trophy} size="2rem" />}
        </span>
        <span>
          <b>
            <bdi>{name}</bdi>
          </b>
          {call && <mark>{call}</mark>}
          <small class="small-print">
            {FORMAT_NAMES[format]} · {count(entrants, 'player')}
          </small>
          <small class="small-print">{describeStatus(summary)}</small>
        </span>
        {!runsIt && <Icon of={ChevronRight} />}
      </a>
      {runsIt && (
        <a
          class="button tournament-organise"
          href={pageUrl(`/organise/${id}`)}
          aria-label={`Organise ${name}`}
        >
          <Icon of={Settings} /> Organise
        </a>
      )}
    </li>
  );
}
