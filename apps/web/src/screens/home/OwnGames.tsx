import type { VNode } from 'preact';
import { pageUrl } from '../../browser/address.ts';
import { stillOpen } from './call-for.ts';
import { NotLoaded, OwnGameList } from './OwnGameList.tsx';
import type { Games } from './useGames.ts';

/** More would push the scenarios out of sight. */
const MOST_OPEN = 6;
const MOST_REPLAYS = 3;

interface Props {
  readonly games: Games;
}

function AllGamesLink({ unshown = 0, orMore = false }: { unshown?: number; orMore?: boolean }): VNode {
  return (
    <a href={pageUrl('/games')}>All your games{unshown > 0 && ` (${unshown}${orMore ? '+' : ''} more)`}</a>
  );
}

/** The first of the player's lobbies and games in play. */
export function OpenGames({ games: { own, isSettled } }: Props): VNode {
  const { games = [], hasMore, failure } = own;
  const orMore = hasMore && games.at(-1)?.status !== 'finished';
  return (
    <>
      <OwnGameList
        title="Your games"
        own={own}
        pick={(all) => stillOpen(all).slice(0, MOST_OPEN)}
        asked={isSettled}
        beside={<AllGamesLink unshown={stillOpen(games).length - MOST_OPEN} orMore={orMore} />}
      />
      <NotLoaded failure={failure} />
    </>
  );
}

export function Replays({ games: { own } }: Props): VNode {
  return (
    <OwnGameList
      title="Your replays"
      own={own}
      pick={(all) => all.filter(({ status }) => status === 'finished').slice(0, MOST_REPLAYS)}
      ofReplays
      beside={<AllGamesLink />}
    />
  );
}
