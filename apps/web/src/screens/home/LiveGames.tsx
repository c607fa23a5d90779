import type { GameOutline, GameSummary } from '@sandtable/protocol';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../ui/Button.tsx';
import { GameList } from './GameList.tsx';
import { GameRow } from './GameRow.tsx';
import type { Games } from './useGames.ts';
import { useSteadyRows } from './useSteadyRows.ts';

/** More would push the scenarios out of sight. */
const SHOWN_AT_FIRST = 3;

interface Props {
  readonly games: Games;
}

function outlineOf({ match, ...game }: GameSummary): GameOutline {
  const { scenario, layout, seats, audience } = match;
  return { ...game, scenario, layout, sides: seats, delaySeconds: audience.delaySeconds };
}

export function LiveGames({ games: { live } }: Props): VNode {
  const [presses, setPresses] = useState(0);
  const all = live ?? [];
  const rows = useSteadyRows(presses > 0 ? all : all.slice(0, SHOWN_AT_FIRST), {
    asked: `${!live} ${presses}`,
    latest: all,
  });
  if (rows.length === 0 && all.length === 0)
    return <p class="game-list-heading muted">{live && 'No public game is on just now.'}</p>;

  const hasMore = all.some(({ id }) => !rows.some((row) => row.id === id));
  return (
    <GameList
      title="Live now"
      beside={
        hasMore && <Button label={`Show all (${all.length})`} onClick={() => setPresses(presses + 1)} />
      }
    >
      {rows.map((game) => (
        <li key={game.id}>
          <GameRow
            game={outlineOf(game)}
            path={`/watch/${game.id}`}
            facts={[game.match.viewers > 0 && `${game.match.viewers} watching`]}
          />
        </li>
      ))}
    </GameList>
  );
}
