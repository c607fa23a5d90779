import { isPaused, type Seat, scoreOf } from '@sandtable/engine';
import { LIVE_MS } from '@sandtable/match';
import { type GameSummary, LIMITS, type OwnSummary } from '@sandtable/protocol';
import { now } from '../common/time.ts';
import type { Broadcast } from '../games/broadcast.ts';
import type { Games } from '../games/games.ts';
import type { LiveGame } from '../games/live-game.ts';
import { gameAt } from './games.ts';

export function summaryOf({ view, state }: Pick<Broadcast, 'view' | 'state'>): GameSummary {
  const { id, scenario, status, revision } = view;
  const score = state ? scoreOf(state) : ([0, 0] as const);
  const [winner, stage] = [state?.result?.winner, state?.stage ?? ''];
  return { id, scenario: scenario.id, status, revision, score, winner, stage, match: view };
}

export function ownSummaryOf({ view, match }: LiveGame, seat: Seat): OwnSummary {
  const state = match.play?.state ?? null;
  const toMove = !state || state.result || isPaused(state) ? null : (state.awaiting?.seat ?? null);
  return { ...summaryOf({ view, state }), seat, toMove };
}

async function summaryIfLive(games: Games, id: string): Promise<GameSummary | undefined> {
  const { broadcast } = await gameAt(games, id);
  const { view, lastAired } = broadcast;
  const isLive = view.audience.public && view.status === 'playing' && now() < lastAired + LIVE_MS;
  return isLive ? summaryOf(broadcast) : undefined;
}

/** A game that somebody is watching is in memory. */
async function viewersOf(games: Games, id: string): Promise<number> {
  return (games.has(id) && (await games.find(id))?.broadcast.viewers) || 0;
}

/** Those of this server's public games that could make the list. No other is loaded. */
async function mostWatched(games: Games): Promise<GameSummary[]> {
  const ids = await games.storage.listed(now());
  // A damaged game may fail to load, or load and then fail to be summed up. Either way it is left out.
  const ranked = await Promise.all(
    ids.map(async (id) => ({ id, viewers: await viewersOf(games, id).catch(() => 0) })),
  );
  ranked.sort((a, b) => b.viewers - a.viewers);
  const summaries: GameSummary[] = [];
  while (ranked.length > 0 && summaries.length < LIMITS.listedGames) {
    const next = ranked.splice(0, LIMITS.listedGames - summaries.length);
    const found = await Promise.allSettled(next.map(({ id }) => summaryIfLive(games, id)));
    summaries.push(...found.flatMap((result) => (result.status === 'fulfilled' && result.value) || []));
  }
  return summaries;
}

/** Games are chosen and sorted by what has aired, so that the list reveals nothing ahead of a delay. */
export async function publicGames(
  games: Games,
  elsewhere: readonly GameSummary[] = [],
): Promise<GameSummary[]> {
  return [...(await mostWatched(games)), ...elsewhere]
    .sort((a, b) => b.match.viewers - a.match.viewers)
    .slice(0, LIMITS.listedGames);
}
