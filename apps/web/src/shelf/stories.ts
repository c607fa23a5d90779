import { applyEvents } from '@sandtable/engine';
import { loadSystem, type PastGame } from '@sandtable/systems/files';
import { getOwnGame, getRecord } from '../net/api.ts';
import { ApiError } from '../net/call.ts';
import { fieldedIn, rememberFielded, untoldGames } from '../net/fielded.ts';
import { changeSaved, findSaved } from './shelf.ts';

export interface Told {
  readonly key: string;
  readonly name: string;
  readonly game: PastGame | undefined;
}

/** Such as 2026-12-31, by this machine's clock. */
function dayOf(time: number): string {
  return new Date(time - new Date(time).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** Adds a game, if it is over, to the story of the saved force that played it. Nothing if that force is gone. */
export async function tellStory(id: string, secret: string): Promise<Told | undefined> {
  const fielded = fieldedIn(id, secret);
  if (!fielded) return undefined;
  let saved = await findSaved('force', fielded.key);
  const stories = saved && (await loadSystem(saved.system)).stories;

  if (stories && !fielded.isTold) {
    const { status, match } = await getOwnGame(id);
    if (status !== 'finished') return undefined;
    const { initial, revisions } = await getRecord(id, secret);
    const state = applyEvents(
      initial,
      revisions.flatMap(({ events }) => events),
    );
    const date = dayOf(revisions.at(-1)?.time ?? 0);
    const game = {
      id,
      date,
      scenario: match.scenario.name,
      location: match.location,
      seat: fielded.seat,
      initial,
      state,
    };
    saved = await changeSaved('force', fielded.key, ({ draft }) => ({ draft: stories.add(draft, game) }));
  }
  rememberFielded(id, secret, { ...fielded, isTold: true });
  if (!saved || !stories) return undefined;
  return {
    key: saved.key,
    name: String(saved.draft.name),
    game: stories.gamesOf(saved.draft).find((past) => past.id === id),
  };
}

/** For games that ended while this browser was not looking. One that cannot be reached now waits for next time. */
export async function catchUpOnStories(): Promise<void> {
  for (const { id, secret } of untoldGames()) {
    await tellStory(id, secret).catch((error: unknown) => {
      const isGone = error instanceof ApiError && [403, 404].includes(error.status);
      if (isGone) rememberFielded(id, secret, undefined);
    });
  }
}
