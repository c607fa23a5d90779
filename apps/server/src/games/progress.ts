import { type GameState, scoreOf } from '@sandtable/engine';
import type { MatchView, TableProgress } from '@sandtable/protocol';
import type { LiveGame } from './live-game.ts';

/** Progress that stays true until its game changes: the clocks are as they stood at `clockSince`. */
interface Reading extends TableProgress {
  readonly clockSince: number | null;
}

/** How a tournament's game stands, for each of its two kinds of reader. */
export interface Readings {
  readonly game: string;
  readonly organiser: Reading;
  readonly public: Reading;
}

function readingOf({ status, fixture, clockSince }: MatchView, state: GameState | null): Reading {
  const arrived = fixture?.arrived ?? [false, false];
  if (!state) return { status, arrived, clockSince };
  const { stage, awaiting, clocks } = state;
  return {
    status,
    arrived,
    score: scoreOf(state),
    stage,
    awaiting: awaiting?.seat,
    ...(state.pausedByJudge && { isPausedByJudge: true }),
    ...(clocks && { clocks: { left: clocks.left, paused: clocks.paused } }),
    clockSince,
  };
}

export function readingsOf({
  match,
  view,
  broadcast,
}: Pick<LiveGame, 'match' | 'view' | 'broadcast'>): Readings {
  return {
    game: view.id,
    organiser: readingOf(view, match.play?.state ?? null),
    public: readingOf(broadcast.view, broadcast.state),
  };
}

/** Of those games that this server has in memory. One that is damaged is left out, so that it hides no other. */
export function readingsHere(games: { readonly loaded: LiveGame[] }, ids: readonly string[]): Readings[] {
  if (ids.length === 0) return [];
  const wanted = new Set(ids);
  return games.loaded.flatMap((game) => {
    try {
      return wanted.has(game.match.id) ? readingsOf(game) : [];
    } catch {
      return [];
    }
  });
}

export function progressAt({ clockSince, ...progress }: Reading, time: number): TableProgress {
  const { clocks, awaiting } = progress;
  if (!clocks || clockSince === null || awaiting === undefined) return progress;
  const left: [number | null, number | null] = [...clocks.left];
  left[awaiting] = Math.max(0, (left[awaiting] ?? 0) - Math.max(0, time - clockSince));
  return { ...progress, clocks: { ...clocks, left } };
}
