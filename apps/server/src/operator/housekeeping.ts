import type { Logger } from 'pino';
import { DAY_MS, type GameAdmin } from './game-admin.ts';

/** Clears old lobbies now, and then every day. Returns the function that stops it. */
export async function startHousekeeping(admin: GameAdmin, logger: Logger): Promise<() => void> {
  async function clear(): Promise<void> {
    try {
      const lobbies = await admin.clearOldLobbies(Date.now());
      if (lobbies === 0) return;
      await admin.eraseDeleted();
      logger.info({ lobbies }, 'Old lobbies were cleared');
    } catch (error) {
      logger.error({ err: error }, 'Old lobbies could not be cleared');
    }
  }
  await clear();
  const timer = setInterval(clear, DAY_MS).unref();
  return () => clearInterval(timer);
}
