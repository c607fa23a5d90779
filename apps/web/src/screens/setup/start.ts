import { rememberedName } from '../../components/NameField.tsx';
import type { ScenarioBundle } from '../../components/scenario-bundle.ts';
import { rememberPickedForce, type SavedForce } from '../../storage/story-seats.ts';
import { createGame, type NewGame } from '../../transport/api.ts';

/** The bot that the front page seats. */
export const BOT = 'tactician';

export interface GameOptions extends Omit<NewGame, 'scenario'> {
  /** Where the force is kept, if it is the player's own. */
  readonly saved?: SavedForce | undefined;
}

/** Creates a game, and resolves with the path where its creator plays or watches it. */
export async function startGame(
  bundle: ScenarioBundle,
  { saved, ...settings }: GameOptions,
): Promise<string> {
  const { id, links } = await createGame({
    ...settings,
    scenario: bundle.file ?? bundle.scenario.id,
    name: rememberedName(),
  });
  if (saved) rememberPickedForce(id, settings.seats?.[1] === 'human' ? 1 : 0, saved);
  return links.seat ? `/play/${id}` : `/watch/${id}`;
}
