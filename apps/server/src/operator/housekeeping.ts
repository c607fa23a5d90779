import type { Logger } from 'pino';
import { DAY_MS, type GameAdmin } from './game-admin.ts';

/** By the name of what they clear. Each returns how many it has cleared. */
export type Chores = Readonly<Record<string, (now: number) => Promise<number>>>;

/** Clears old lobbies and does the other chores now, and then every day. Returns the function that stops it. */
export async function startHousekeeping(
  admin: GameAdmin,
  logger: Logger,
  others: Chores,
): Promise<() => void> {
  const chores: Chores = { lobbies: (now) => admin.clearOldLobbies(now), ...others };
  async function clear(): Promise<void> {
    for (const [name, chore] of Object.entries(chores)) {
      try {
        const count = await chore(Date.now());
        if (count === 0) continue;
        await admin.eraseDeleted();
        logger.info({ [name]: count }, `Old ${name} were cleared`);
      } catch (error) {
        logger.error({ err: error }, `Old ${name} could not be cleared`);
      }
    }
  }
  await clear();
  const timer = setInterval(clear, DAY_MS).unref();
  return () => clearInterval(timer);
}
