import { count } from '@sandtable/engine';
import type { TournamentView } from '@sandtable/protocol';
import { Hourglass, Settings } from 'lucide';
import type { VNode } from 'preact';
import { pageUrl } from '../../browser/address.ts';
import { describeDelay } from '../../components/describe-delay.ts';
import { Eyebrow } from '../../components/Eyebrow.tsx';
import { FORMAT_NAMES, roundName, stageOfRound } from '../../components/tournament/words.ts';
import { organiserSecret } from '../../storage/organising.ts';
import { Icon } from '../../ui/Icon.tsx';

function describeStatus(view: TournamentView): string {
  const { status, isSignUpOpen, rounds, roundCount } = view;
  if (status === 'finished') return 'Finished';
  if (rounds.length === 0) return isSignUpOpen ? 'Sign-up is open' : 'Not started';
  if (view.campaign) return `${count(view.campaign.games, 'game')} each`;
  const name = roundName(view, rounds.length);
  return stageOfRound(view, rounds.length) === 'knockout' ? name : `${name} of ${roundCount}`;
}

export function Heading({ view }: { view: TournamentView }): VNode {
  const { name, description, logo, format, entrants, status, delaySeconds } = view;
  return (
    <header class="tournament-heading">
      {logo && <img src={pageUrl(logo)} alt="" />}
      <div>
        <Eyebrow facts={[FORMAT_NAMES[format], count(entrants.length, 'player'), describeStatus(view)]} />
        <h1>
          <bdi>{name}</bdi>
        </h1>
      </div>
      {organiserSecret(view.id) && (
        <a class="button no-print" href={pageUrl(`/organise/${view.id}`)}>
          <Icon of={Settings} /> Organise
        </a>
      )}
      {description && (
        <p class="lede no-print" dir="auto">
          {description}
        </p>
      )}
      {delaySeconds > 0 && status !== 'finished' && (
        <p class="tournament-delay muted">
          <Icon of={Hourglass} /> Scores, results and new pairings appear here {describeDelay(delaySeconds)}{' '}
          behind the players.
        </p>
      )}
    </header>
  );
}
