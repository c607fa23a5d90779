import { createGame, type NewGame } from '../../net/api.ts';
import { rememberedName } from '../parts/NameField.tsx';

/** The bot that the front page seats. */
export const BOT = 'tactician';

/** Creates a game, and resolves with the path where its creator plays or watches it. */
export async function startGame(game: NewGame): Promise<string> {
  const { id, links } = await createGame({ ...game, name: rememberedName() });
  return links.seat ? `/play/${id}` : `/watch/${id}`;
}
