import { oldStorySeats } from '../storage/old-story-seats.ts';

let moving: Promise<void> | undefined;

async function move(): Promise<void> {
  if (oldStorySeats().length > 0) await (await import('./saving/move-story-seats.ts')).moveStorySeats();
}

/** Resolves once the server has credited the games that 0.1.0 left untold, if there are any. If that fails, the next page tries again. */
export function takeUpOldStories(): Promise<void> {
  moving ??= move().catch(() => {});
  return moving;
}
