// Which of this browser's secrets the server has been shown, so that it knows whose games they are.
import { gameKey, storedGames } from './game-keys.ts';
import { hostSecrets } from './hosting.ts';
import { cacheLocal, readLocal } from './local.ts';
import { listOf, objectOf, parse, text, token } from './parsers.ts';
import { readStoredGame } from './stored-game.ts';

export interface Claim {
  readonly game: string;
  readonly secret: string;
}

/** It counts only for one player, since this browser may come to be another's. That is empty if it had none. */
interface Shown {
  readonly player: string;
  readonly secrets: readonly string[];
}

const SHOWN = objectOf<Shown>({ player: text, secrets: listOf(token) }, ['player', 'secrets']);

function shownSecrets(game: string, player: string): readonly string[] {
  const shown = parse(readLocal(gameKey('claimed', game)), SHOWN);
  return shown?.player === player ? shown.secrets : [];
}

/** Those of the newest games come first. */
export function unshownClaims(player: string): Claim[] {
  return storedGames(['game', 'host'])
    .map((game) => ({ game, ...readStoredGame(game) }))
    .sort((first, second) => second.time - first.time)
    .flatMap(({ game, secrets }) => {
      const shown = shownSecrets(game, player);
      const unshown = [...secrets, ...hostSecrets(game)].filter((secret) => !shown.includes(secret));
      return unshown.map((secret) => ({ game, secret }));
    });
}

/** The secret itself stays in the browser. */
export function markShown({ game, secret }: Claim, player: string): void {
  const shown: Shown = { player, secrets: [...shownSecrets(game, player), secret] };
  cacheLocal(gameKey('claimed', game), JSON.stringify(shown));
}
