import { BookOpen, ChevronRight } from 'lucide';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { pageUrl } from '../../browser/address.ts';
import { watchLibrary } from '../../library/changes.ts';
import { listWaitingPhases } from '../../transport/story-phase.ts';
import { useLive } from '../../transport/useLive.ts';
import { Icon } from '../../ui/Icon.tsx';
import { GameList } from './GameList.tsx';
import './TournamentRow.css';

const REFRESH_MS = 60_000;

/** The player's saved forces that have a Story Phase to begin or to finish. */
export function WaitingPhases(): VNode | null {
  const { value: waiting, reload } = useLive(listWaitingPhases, REFRESH_MS);
  useEffect(() => watchLibrary(['force'], reload), []);
  if (!waiting?.length) return null;
  return (
    <GameList title="Story Phases">
      {waiting.map(({ key, name, prompt }) => (
        <li key={key}>
          <a class="game-calling" href={pageUrl(`/story/${key}`)}>
            <span class="tournament-logo">
              <Icon of={BookOpen} size="2rem" />
            </span>
            <span>
              <b>
                <bdi>{name}</bdi>
              </b>
              <mark>Its Story Phase waits</mark>
              <small class="small-print">{prompt}</small>
            </span>
            <Icon of={ChevronRight} />
          </a>
        </li>
      ))}
    </GameList>
  );
}
