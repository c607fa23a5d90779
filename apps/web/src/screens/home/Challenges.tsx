import { type Challenge, OPEN_INVITATION, type ScenarioSummary } from '@sandtable/protocol';
import { ChevronRight, Swords } from 'lucide';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { pageUrl } from '../../browser/address.ts';
import { describeClock } from '../../components/describe-clock.ts';
import { loadBundle, loadGameBundle } from '../../components/scenario-bundle.ts';
import { Button } from '../../ui/Button.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { Lazy } from '../../ui/Lazy.tsx';
import { GameList } from './GameList.tsx';
import { MapInView } from './MapInView.tsx';
import { useFirstRows } from './useFirstRows.tsx';
import './Challenges.css';

function describePace(challenge: Challenge): string {
  const clock = describeClock(challenge);
  if (challenge.outOfTime === 'dice-down') return `Live, ${clock}, then dice down`;
  return clock && challenge.clockDays > 0 ? clock : `Live, ${clock ?? 'no clock'}`;
}

/** A challenge that is gone keeps its row while the pointer is near, and its page then says what became of it. */
function ChallengeRow({ challenge, isGone }: { challenge: Challenge; isGone: boolean }): VNode {
  const { id, scenario, layout, name, forceName, size, isYours } = challenge;
  const terms = [describePace(challenge), size && `${size} points`];
  return (
    <a href={pageUrl(isYours ? `/play/${id}` : `/join/${id}#${OPEN_INVITATION}`)}>
      <MapInView
        layout={layout}
        load={() => (scenario.custom ? loadGameBundle(id) : loadBundle(scenario.id))}
      />
      <span>
        <b>
          <bdi>{scenario.name}</bdi>
        </b>
        <small class="small-print one-line">
          <bdi>{isYours ? 'You' : name || 'Somebody'}</bdi>, with <bdi>{forceName}</bdi>
        </small>
        <small class="small-print">
          <strong>{isGone ? 'No longer open' : terms.filter(Boolean).join(' · ')}</strong>
        </small>
      </span>
      <Icon of={ChevronRight} />
    </a>
  );
}

interface Props {
  readonly challenges: readonly Challenge[];
  readonly scenarios: readonly ScenarioSummary[];
}

export function Challenges({ challenges, scenarios }: Props): VNode {
  const [isPosting, setPosting] = useState(false);
  const { rows, showAll } = useFirstRows(challenges);
  const label = (
    <span>
      Post<span class="wide-only"> a challenge</span>
    </span>
  );
  const post = (
    <Button icon={Swords} label={label} aria-label="Post a challenge" onClick={() => setPosting(true)} />
  );
  const none = rows.length === 0 && (
    <p class="muted wide-only">Nobody is waiting for an opponent just now.</p>
  );
  return (
    <>
      <GameList
        title="Find a game"
        beside={
          <>
            {post}
            {showAll || none}
          </>
        }
      >
        {rows.map((row) => (
          <li key={row.id}>
            <ChallengeRow challenge={row} isGone={!challenges.includes(row)} />
          </li>
        ))}
      </GameList>
      {isPosting && (
        <Lazy
          load={async () => (await import('../setup/ChallengeDialog.tsx')).ChallengeDialog}
          props={{ scenarios, onClose: () => setPosting(false) }}
        />
      )}
    </>
  );
}
