import type { StoredTournament } from '../storage/tournaments.ts';

/** The larger an event, the more it costs to describe and the more ask for it, so the longer an answer is kept. */
const MS_FOR_AN_ENTRANT = 4;
const MOST_MS = 1000;

/**
 * Shares an answer about an event among all who ask within a moment. A change to the event is seen at once, since it
 * makes a new object, but a game's result or a ruling may be up to a second late.
 */
export function recently<Answer>(
  work: (tournament: StoredTournament) => Promise<Answer>,
): (tournament: StoredTournament) => Promise<Answer> {
  const answers = new WeakMap<StoredTournament, { readonly answer: Promise<Answer>; until: number }>();
  return (tournament) => {
    const kept = answers.get(tournament);
    if (kept && performance.now() < kept.until) return kept.answer;
    const fresh = { answer: work(tournament), until: Infinity };
    answers.set(tournament, fresh);
    fresh.answer.then(
      () => {
        fresh.until = performance.now() + Math.min(MOST_MS, tournament.entrants.length * MS_FOR_AN_ENTRANT);
      },
      () => answers.delete(tournament),
    );
    return fresh.answer;
  };
}
