// Who may challenge whom.
import { gamesLeft } from '@sandtable/tournament';
import { now } from '../../common/time.ts';
import type { StoredEntrant } from '../../storage/tournaments.ts';
import { entrantIn } from '../entrants.ts';
import { aired, contestOf, type Facts, statusOf } from '../facts.ts';
import { hasDroppedOut, waitsFor } from '../readiness.ts';

const IN_A_GAME = 'The crew has a game to finish';

/** Says why a crew cannot take on a game, if it cannot. */
export type Obstacles = (entrant: string) => string | undefined;

/** An end that play has brought about tells that the last game is over. Until it airs, the crews' own obstacles prevent any game. */
function isEndKnown(facts: Facts): boolean {
  return facts.tournament.endAirsAt !== null || statusOf(knownOfOthers(facts)) === 'finished';
}

/** With `canWait`, a person's unfinished game is no obstacle, since they can accept after it. */
export function obstaclesIn(facts: Facts, canWait = false): Obstacles {
  const { tournament } = facts;
  const contest = contestOf(facts);
  const isOver = statusOf(facts, contest) === 'finished' && isEndKnown(facts);
  const playing = new Set(
    contest.rounds.flatMap(({ tables }) => tables.flatMap((table) => (table.result ? [] : table.entrants))),
  );
  function obstacleFor(entrant: StoredEntrant): string | undefined {
    if (hasDroppedOut(entrant)) return 'The crew has dropped out';
    if (playing.has(entrant.id) && (!canWait || entrant.bot)) return IN_A_GAME;
    return gamesLeft(contest, entrant.id) > 0 ? waitsFor(tournament, entrant) : 'The crew has no games left';
  }
  return (id) => {
    if (isOver) return 'The campaign is over';
    return tournament.campaign?.challenges
      ? obstacleFor(entrantIn(tournament, id))
      : 'The organiser pairs this campaign’s games';
  };
}

/** What an entrant may know of the other crews. That is what has aired, unless they play alone. */
export function knownOfOthers(facts: Facts): Facts {
  return facts.tournament.campaign?.isSolo ? facts : aired(facts, now());
}
