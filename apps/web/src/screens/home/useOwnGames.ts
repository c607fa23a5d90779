import type { OwnGame } from '@sandtable/protocol';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { claimSeats } from '../../transport/claim-seats.ts';
import { listOwnGames } from '../../transport/own-games.ts';
import { usePolling } from '../../ui/usePolling.ts';
import { useWindowEvent } from '../../ui/useWindowEvent.ts';

const REFRESH_MS = 15_000;
/** How soon a failed load is tried again, and a hidden page that has come back is brought up to date. */
const CHECK_MS = 1500;
const NOT_CLAIMED = 'The server could not take over some of the seats that this browser holds.';

interface Listing {
  /** Undefined until the server has answered. They stay as they were through an outage. */
  readonly games?: readonly OwnGame[] | undefined;
  readonly hasMore: boolean;
  /** Why some games may be missing or out of date. */
  readonly failure?: string | undefined;
  /** How many were asked for when these were loaded. */
  readonly most?: number;
}

export interface OwnGames extends Listing {
  showMore(): void;
  /** Call it when the player has changed a game from the list. */
  reload(): Promise<void>;
}

async function load(most: number, finished: boolean | undefined): Promise<Listing> {
  const { hasPlayer, hasFailed } = await claimSeats();
  const games = hasPlayer ? await listOwnGames(most + 1, finished) : [];
  const failure = hasFailed ? NOT_CLAIMED : undefined;
  return { games: games.slice(0, most), hasMore: games.length > most, failure, most };
}

/** The player's games, `step` more at a time, kept current while the page is in view. */
export function useOwnGames(step: number, finished?: boolean): OwnGames {
  const [listing, setListing] = useState<Listing>({ hasMore: false });
  const [most, setMost] = useState(step);
  const loads = useRef({ started: 0, nextDue: Infinity }).current;

  async function reload(): Promise<void> {
    loads.started += 1;
    loads.nextDue = Infinity;
    const number = loads.started;
    const loaded = await load(most, finished).catch((error: Error) => error);
    if (number !== loads.started) return;
    loads.nextDue = loaded instanceof Error ? 0 : Date.now() + REFRESH_MS;
    setListing((last) => (loaded instanceof Error ? { ...last, failure: loaded.message } : loaded));
  }

  // A layout effect, so that it starts together with the page's other first requests.
  useLayoutEffect(() => void reload(), [most]);
  usePolling(async () => document.hidden || Date.now() < loads.nextDue || reload(), CHECK_MS);
  // The Back button can restore this page as it was before a move was made.
  useWindowEvent('pageshow', (event) => (event as PageTransitionEvent).persisted && reload());
  return { ...listing, reload, showMore: () => setMost((listing.most ?? 0) + step) };
}
