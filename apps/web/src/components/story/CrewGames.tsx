import type { PastGame } from '@sandtable/systems/files';
import { Play } from 'lucide';
import type { VNode } from 'preact';
import { pageUrl } from '../../browser/address.ts';
import { listLostGames } from '../../transport/replays.ts';
import { capitalised } from '../../ui/capitalise.ts';
import { Icon } from '../../ui/Icon.tsx';
import { useFetched } from '../useFetched.ts';

interface Props {
  readonly games: readonly PastGame[];
  /** The ids of those whose Story Phases are unfinished. */
  readonly waiting: readonly string[];
}

function describeGains({ id, gains, isFriendly }: PastGame, waiting: readonly string[]): string {
  if (waiting.includes(id)) return 'Its Story Phase is waiting';
  return isFriendly ? 'A friendly, which left no mark' : capitalised(gains) || 'Nothing gained';
}

function describeRecord(games: readonly PastGame[]): string {
  const counted = games.filter(({ isFriendly }) => !isFriendly);
  const tallies = ['won', 'drawn', 'lost'].map((result) => ({
    result,
    times: counted.filter((game) => game.result === result).length,
  }));
  return tallies.flatMap(({ result, times }) => (times > 0 ? `${times} ${result}` : [])).join(', ');
}

/** The latest comes first. */
export function CrewGames({ games, waiting }: Props): VNode {
  const { value: lost } = useFetched(() => listLostGames(games.map(({ id }) => id)));
  return (
    <section aria-label="Games">
      <header>
        <h2>Games</h2>
        <p class="muted">
          {games.length > 0 ? describeRecord(games) : 'None yet. Its story begins with its first.'}
        </p>
      </header>
      <ol class="crew-games">
        {games.toReversed().map((game) => (
          <li key={game.id}>
            <b class={game.result}>
              {capitalised(game.result)} {game.score.join('–')}
            </b>
            <div>
              <bdi>{game.scenario}</bdi> at <bdi>{game.location}</bdi>, against <bdi>{game.opponent}</bdi>
              <p class="small-print">
                <time>{game.date}</time> · <bdi>{describeGains(game, waiting)}</bdi>
              </p>
            </div>
            {lost?.has(game.id) ? (
              <span class="small-print">This server no longer has its replay</span>
            ) : (
              <a class="button" href={pageUrl(`/replay/${encodeURIComponent(game.id)}`)}>
                <Icon of={Play} /> Replay
              </a>
            )}
          </li>
        ))}
      </ol>
    </section>
  );
}
