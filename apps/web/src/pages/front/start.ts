import { createGame, type NewGame } from '../../net/api.ts';
import { field, type SavedForce } from '../../net/fielded.ts';
import type { Kit } from '../parts/kit.ts';
import { rememberedName } from '../parts/NameField.tsx';

/** The bot that the front page seats. */
export const BOT = 'tactician';

export interface Plan extends Omit<NewGame, 'scenario'> {
  /** Where the force is kept, if it is the player's own. */
  readonly saved?: SavedForce | undefined;
}

/** Creates a game, and resolves with the path where its creator plays or watches it. */
export async function startGame(kit: Kit, { saved, ...plan }: Plan): Promise<string> {
  const { id, links } = await createGame({
    ...plan,
    scenario: kit.file ?? kit.scenario.id,
    name: rememberedName(),
  });
  if (saved) field(id, plan.seats?.[1] === 'human' ? 1 : 0, saved);
  return links.seat ? `/play/${id}` : `/watch/${id}`;
}
