import type { TournamentView } from '@sandtable/protocol';
import { roundName } from '../tournament/words.ts';

/** "Round 2 · Table 1". Undefined for a game that is not in the view. */
export function placeOf(view: TournamentView, game: string | null | undefined): string | undefined {
  for (const [round, { tables }] of view.rounds.entries()) {
    const table = tables.findIndex((each) => each.game === game);
    if (table >= 0) return `${roundName(view, round + 1)} · Table ${table + 1}`;
  }
  return undefined;
}
