import type { GameOutline, GameSummary } from '@sandtable/protocol';
import type { VNode } from 'preact';
import { GameList } from './GameList.tsx';
import { GameRow } from './GameRow.tsx';
import { useFirstRows } from './useFirstRows.tsx';
import type { Games } from './useGames.ts';

interface Props {
  readonly games: Games;
}

function outlineOf({ match, ...game }: GameSummary): GameOutline {
  const { scenario, layout, seats, audience, fixture } = match;
  return { ...game, scenario, layout, sides: seats, fixture, delaySeconds: audience.delaySeconds };
}

export function LiveGames({ games: { live } }: Props): VNode {
  const { rows, showAll } = useFirstRows(live);
  if (rows.length === 0 && !showAll)
    return <p class="game-list-heading muted">{live && 'No public game is on just now.'}</p>;

  return (
    <GameList title="Live now" beside={showAll}>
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
