// Which table of an event is on air. It is worked out afresh from the public's view, so every server and every overlay
// agrees, and it cannot be ahead of the delay.

import type { AirChoice, TableView, TournamentView } from '@sandtable/protocol';
import { LINGER_MS, lapsesAt, type Showing } from './choice.ts';

/** The top table in play, once each result that was on air has lingered. The air has been free since `freeAt`. */
function topTable(tables: readonly TableView[], freeAt: number, time: number): string | null {
  for (const { game, result, airedAt = 0, progress } of tables) {
    if (!result && progress && progress.status !== 'waiting') return game;
    // A game that ended while another had the air is passed over.
    if (!result || result.ending === 'no-show' || airedAt <= freeAt) continue;
    freeAt = airedAt + LINGER_MS;
    if (time < freeAt) return game;
  }
  return null;
}

/** `choice` is the last that has aired. */
export function featuredTable(
  { rounds }: Pick<TournamentView, 'rounds'>,
  choice: AirChoice | null,
  time: number,
): Showing {
  const tables = rounds.flatMap((round) => round.tables);
  const chosen = choice && tables.find(({ game }) => game === choice.game);
  if (!chosen) return { game: topTable(tables, 0, time), isChosen: false };

  const lapse = lapsesAt(choice, chosen.result && (chosen.airedAt ?? 0));
  const isCurrent = rounds.some(
    (round) => (round.isOfChallenges || round === rounds.at(-1)) && round.tables.includes(chosen),
  );
  if (time < lapse && (isCurrent || lapse < Infinity)) return { game: chosen.game, isChosen: true };
  return { game: topTable(tables, lapse < Infinity ? lapse : choice.airsAt, time), isChosen: false };
}
