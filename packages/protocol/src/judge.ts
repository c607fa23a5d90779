import type { Clocks, Seat } from '@sandtable/engine';
import type { TableResult } from '@sandtable/tournament';
import type { JudgeCall, RulingView } from './tournaments.ts';
import type { MatchView } from './views.ts';

export const JUDGE_LIMITS = {
  /** That one ruling gives or takes. */
  seconds: 14 * 24 * 60 * 60,
  /** In an amended result. */
  points: 1_000_000,
} as const;

/** `POST /api/games/:id/judge`: a tournament's table as its judge sees it, with no delay. Each of the judge's requests is answered with it. */
export interface JudgeView {
  readonly match: MatchView;
  readonly isRefereed: boolean;
  readonly pausedBy: 'judge' | 'players' | null;
  /** As they stand now. */
  readonly clocks?: Clocks | undefined;
  readonly awaiting?: Seat | undefined;
  /** `spentMs` is how much each seat's clock has lost since the call. */
  readonly calls: readonly (Omit<JudgeCall, 'game'> & { readonly spentMs: readonly [number, number] })[];
  /** What the tournament counts. */
  readonly result?: TableResult | undefined;
  readonly isAmended: boolean;
  /** Oldest first. */
  readonly rulings: readonly Pick<RulingView, 'time' | 'text' | 'reason'>[];
}
