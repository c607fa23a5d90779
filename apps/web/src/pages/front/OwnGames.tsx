import type { GameSummary } from '@sandtable/protocol';
import type { VNode } from 'preact';
import { getOwnGame } from '../../net/api.ts';
import { rememberedGames } from '../../net/seats.ts';
import { useLoaded } from '../../ui/useLoaded.ts';
import type { Kit } from '../parts/kit.ts';
import { GameList } from './GameList.tsx';

/** Each costs a request, so only the newest are looked up. */
const MOST_GAMES = 12;

/** A game that cannot be looked up just now is left out, and keeps its seat. */
async function loadOwn(): Promise<GameSummary[]> {
  const answers = await Promise.allSettled(rememberedGames().slice(0, MOST_GAMES).map(getOwnGame));
  return answers.flatMap((answer) => (answer.status === 'fulfilled' ? [answer.value] : []));
}

/** The games that this browser has a seat in. */
export function OwnGames({ kits }: { kits: readonly Kit[] }): VNode {
  const { value: games = [] } = useLoaded(loadOwn);
  return (
    <>
      <GameList
        title="Your unfinished games"
        page="play"
        games={games.filter(({ status }) => status !== 'finished')}
        kits={kits}
      />
      <GameList
        title="Your replays"
        page="replay"
        games={games.filter(({ status }) => status === 'finished')}
        kits={kits}
      />
    </>
  );
}
