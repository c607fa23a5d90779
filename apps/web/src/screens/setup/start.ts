import type { CreatedGame } from '@sandtable/protocol';
import { rememberedName } from '../../storage/name.ts';
import { offeredSecret, rememberSeat, secretsFor, settleOffer } from '../../storage/seats.ts';
import { createGame, type IdOrFile, joinGame, type NewGame, removeLobby } from '../../transport/api.ts';
import { postChallenge } from '../../transport/challenges.ts';

/** The bot that the front page seats. */
export const BOT = 'tactician';

export type GameOptions = Omit<NewGame, 'scenario'>;

function create(scenario: IdOrFile, options: GameOptions): Promise<CreatedGame> {
  return createGame({ ...options, scenario, name: rememberedName() });
}

/** Creates a game, and resolves with the path where its creator plays or watches it. */
export async function startGame(scenario: IdOrFile, options: GameOptions): Promise<string> {
  const { id, links } = await create(scenario, options);
  return links.seat ? `/play/${id}` : `/watch/${id}`;
}

/** As `startGame`, for a lobby that anyone may join. If it cannot be posted, it is not kept. */
export async function startChallenge(scenario: IdOrFile, options: GameOptions): Promise<string> {
  const { id } = await create(scenario, options);
  try {
    await postChallenge(id);
  } catch (error) {
    await removeLobby(id).catch(() => {});
    throw error;
  }
  return `/play/${id}`;
}

/** Creates a game for two people, and takes both its seats. `rival` is the id of a ready-made force. */
export async function startAlone(scenario: IdOrFile, { rival, ...options }: GameOptions): Promise<string> {
  const { id, links } = await create(scenario, { ...options, seats: ['human', 'human'] });
  const [own = ''] = secretsFor(id);
  await joinGame(id, new URL(links.invite ?? '').hash.slice(1), { name: '', force: rival });
  settleOffer(id, offeredSecret(id) ?? '');
  // Joining has made the second seat this tab's.
  rememberSeat(id, own);
  return `/play/${id}`;
}
