// Once an event is over, only a ruling, which is logged, may change its standings.
import { isDeepStrictEqual } from 'node:util';
import type { Entrant } from '@sandtable/tournament';
import { HttpError } from '../common/http-error.ts';
import { now } from '../common/time.ts';
import type { StoredEntrant, StoredTournament } from '../storage/tournaments.ts';
import { contestOf, type Facts, statusOf } from './facts.ts';
import { isGone } from './readiness.ts';
import type { Change } from './tournaments.ts';

function stillIn(facts: Facts): Entrant[] {
  return contestOf(facts).entrants.filter(({ isOut }) => !isOut);
}

/** Refuses a change to who is in an event that is over. `known` is as much of it as the caller may be told. */
export function keepingEnd(facts: Facts, change: Change, known = facts): Change {
  if (statusOf(known) !== 'finished') return change;
  if (isDeepStrictEqual(stillIn(facts), stillIn({ ...facts, tournament: change.tournament }))) return change;
  throw new HttpError(409, 'The event is over, so nobody can join it or leave it');
}

/** One wrong press can leave too few to play, and so end an event. The organiser must be able to undo that. */
export function hasJustLeft(
  { rounds, terms, endAirsAt }: StoredTournament,
  { dropAirsAt }: StoredEntrant,
): boolean {
  const pairedAt = rounds.at(-1)?.startedAt ?? 0;
  return endAirsAt === null && dropAirsAt !== null && dropAirsAt - terms.delaySeconds * 1000 >= pairedAt;
}

/** Records deleted players as drop-outs, so that they can be told from those who are deleted after the event has ended. */
export function withGoneDropped(facts: Facts): readonly StoredEntrant[] {
  const { entrants } = facts.tournament;
  if (statusOf(facts) === 'finished') return entrants;
  return entrants.map((entrant) =>
    isGone(entrant) && entrant.dropAirsAt === null ? { ...entrant, dropAirsAt: now() } : entrant,
  );
}
