// What the judge of a tournament can ask for, and how each ruling is noted.
import {
  type Correction,
  type GameEvent,
  JUDGE,
  type Refusal,
  type Seat,
  type Sentence,
  say,
} from '@sandtable/engine';
import type { Lobby, RuledResult } from '../lobby-state.ts';
import type { Update } from '../match.ts';

type Plain = 'start' | 'pause' | 'resume' | 'call-time' | 'undo-amendment';

/** `revision` is the one that the judge was looking at. A `winner` of null is a draw. */
type RulingTerms =
  | { [Kind in Plain]: { readonly kind: Kind } }[Plain]
  | { readonly kind: 'time'; readonly seat: Seat | 'both'; readonly seconds: number }
  | { readonly kind: 'correction'; readonly revision: number; readonly correction: Correction }
  | { readonly kind: 'takeback'; readonly revision: number }
  | { readonly kind: 'no-show'; readonly seat: Seat | 'both' }
  | { readonly kind: 'award'; readonly winner: Seat | null }
  | { readonly kind: 'amend'; readonly result: RuledResult };

export type RulingRequest = RulingTerms & { readonly id: string; readonly reason: string };

export type RulingOf<Kind extends RulingTerms['kind']> = Extract<RulingRequest, { kind: Kind }>;

/** A ruling's effect, and what the tournament's list of rulings says of it. */
export type Ruled = (Update & { readonly text: Sentence }) | Refusal;

export function detailOf(reason: string): { detail?: string } {
  return reason ? { detail: `Reason: ${reason}` } : {};
}

export function rulingEvent(text: Sentence, reason: string, changes: GameEvent['changes'] = []): GameEvent {
  return { rule: JUDGE, text, changes, ...detailOf(reason) };
}

export function saying(text: Sentence, outcome: Update | Refusal): Ruled {
  return outcome.refusal ? outcome : { ...outcome, text };
}

/** What a tournament counts in place of the game's own result, if anything. */
export function ruledResultOf({ amendments, ruledResult }: Lobby): RuledResult | undefined {
  return amendments?.at(-1) ?? ruledResult;
}

/** "a win for Bo (Ann: score 1, destroyed 150; Bo: score 3, destroyed 200)". */
export function describeRuledResult({ winner, ending, score, destroyed }: RuledResult): Sentence {
  if (ending === 'no-show')
    return winner === null ? ['a no-show by both'] : say`a win for ${{ side: winner }} by a no-show`;
  const verdict =
    winner === null
      ? ['a draw']
      : say`a win for ${{ side: winner }}${ending === 'forfeit' ? ' by forfeit' : ''}`;
  const worth = (side: Seat): Sentence =>
    say`${{ side }}: score ${score[side]}, destroyed ${destroyed[side]}`;
  return [...verdict, ' (', ...worth(0), '; ', ...worth(1), ')'];
}
