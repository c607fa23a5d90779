// 0.1.0 added games to stories in the browser, and so kept here which saved force played each seat.
import { rememberedGames } from './seats.ts';
import { type LegacyForce, readStoredGame, updateStoredGame } from './stored-game.ts';

export interface OldStorySeat extends LegacyForce {
  readonly game: string;
  readonly secret: string;
}

/** Oldest first, as far as is known. A seat that has only been applied for is left out until it is held. */
export function oldStorySeats(): OldStorySeat[] {
  return rememberedGames()
    .reverse()
    .flatMap((game) => {
      const { fielded = {}, offered } = readStoredGame(game);
      return Object.entries(fielded).flatMap(([secret, force]) =>
        force && secret !== offered ? { ...force, game, secret } : [],
      );
    });
}

export function forgetOldStorySeat({ game, secret }: OldStorySeat): void {
  const { [secret]: forgotten, ...fielded } = readStoredGame(game).fielded ?? {};
  if (forgotten) updateStoredGame(game, { fielded });
}
