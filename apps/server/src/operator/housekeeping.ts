import type { Logger } from 'pino';
import { type Archive, DAY_MS } from './archive.ts';

/** Clears old lobbies now, and then every day. Gives the function that stops it. */
export async function keepHouse(archive: Archive, logger: Logger): Promise<() => void> {
  async function clear(): Promise<void> {
    try {
      const lobbies = await archive.clearOldLobbies(Date.now());
      if (lobbies === 0) return;
      await archive.eraseDeleted();
      logger.info({ lobbies }, 'Old lobbies were cleared');
    } catch (error) {
      logger.error({ err: error }, 'Old lobbies could not be cleared');
    }
  }
  await clear();
  const timer = setInterval(clear, DAY_MS).unref();
  return () => clearInterval(timer);
}
