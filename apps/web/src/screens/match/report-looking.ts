import type { Connection } from '../../transport/store.ts';

/** A notice that is still on show has done its work. */
async function closeNotices(game: string): Promise<void> {
  const worker = await navigator.serviceWorker?.getRegistration();
  for (const notice of (await worker?.getNotifications({ tag: game })) ?? []) notice.close();
}

/** Keeps the server told whether a player's table is in view. Returns how to stop. */
export function reportLooking(id: string, { look }: Connection): (() => void) | undefined {
  if (!look) return undefined;
  const report = (): void => {
    look(!document.hidden);
    // A private window may refuse, and has no notices.
    if (!document.hidden) closeNotices(id).catch(() => {});
  };
  report();
  document.addEventListener('visibilitychange', report);
  return () => document.removeEventListener('visibilitychange', report);
}
