// What an event's games and its judge have added to it, and how much of the whole has aired.

import type { TournamentView } from '@sandtable/protocol';
import { swissRoundsIn } from '@sandtable/protocol';
import { cannotPair, fieldOf, isOver, stageOf, type Tournament } from '@sandtable/tournament';
import type { Kysely } from 'kysely';
import { readRulings, ruledResults, type StoredRuling } from '../storage/rulings.ts';
import type { Tables } from '../storage/tables.ts';
import { readResults, type StoredResult } from '../storage/tournament-games.ts';
import type { StoredEntrant, StoredTournament } from '../storage/tournaments.ts';
import { hasRetired, withAiredCrew, withAiredMeeting } from './campaign/crews.ts';
import { hasDroppedOut, isGone, nameOf, pairedIn, waitsFor } from './readiness.ts';

export type Status = TournamentView['status'];

export interface Facts {
  readonly tournament: StoredTournament;
  /** The games' own, by their ids. */
  readonly results: ReadonlyMap<string, StoredResult>;
  readonly rulings: readonly StoredRuling[];
}

export async function readFacts(db: Kysely<Tables>, tournament: StoredTournament): Promise<Facts> {
  const results = await readResults(db, tournament.id);
  return { tournament, results, rulings: await readRulings(db, tournament.id) };
}

/** The event as far as it has aired. All that the public is told is worked out from this, so the delay is kept in one place. */
export function aired({ tournament, results, rulings }: Facts, time: number): Facts {
  const ifAired = (airsAt: number | null): number | null =>
    airsAt !== null && airsAt <= time ? airsAt : null;
  const rounds = tournament.rounds
    .filter(({ airsAt }) => airsAt <= time)
    .map((round) => ({
      ...round,
      tables: round.tables
        .filter(({ airsAt = 0 }) => airsAt <= time)
        .map((table) => (tournament.terms.delaySeconds > 0 ? withAiredMeeting(table, time) : table)),
    }));
  const games = new Set(rounds.flatMap(({ tables }) => tables.map(({ game }) => game)));
  return {
    tournament: {
      ...tournament,
      entrants: tournament.entrants.map((entrant) => ({
        ...withAiredCrew(entrant, time),
        dropAirsAt: ifAired(entrant.dropAirsAt),
      })),
      rounds,
      draft: null,
      endAirsAt: ifAired(tournament.endAirsAt),
    },
    results: new Map([...results].filter(([game, { publicAt }]) => games.has(game) && publicAt <= time)),
    rulings: rulings.filter(({ game, publicAt }) => games.has(game) && publicAt <= time),
  };
}

/** When the public will have been told all that has happened by `time`. Whatever is decided from it must wait until then. */
export function caughtUpAt({ tournament, results, rulings }: Facts, time: number): number {
  const times = [
    ...tournament.rounds.map(({ airsAt, tables }) => tables.at(-1)?.airsAt ?? airsAt),
    ...tournament.entrants.map(({ dropAirsAt }) => dropAirsAt ?? 0),
    ...[...results.values(), ...rulings].map(({ publicAt }) => publicAt),
  ];
  return times.reduce((latest, each) => Math.max(latest, each), time);
}

/** A campaign for one player is over when their crew is, whatever games the rivals have left. */
function gamesInCampaign({ campaign, entrants, rounds }: StoredTournament): number | undefined {
  const hasLeft = (entrant: StoredEntrant): boolean => hasRetired(entrant) || entrant.dropAirsAt !== null;
  const isCutShort =
    campaign?.isSolo && rounds.length > 0 && entrants.some((entrant) => !entrant.bot && hasLeft(entrant));
  return isCutShort ? rounds.length : campaign?.games;
}

/** The judge's results stand in place of the games' own. */
function contestWith(
  { tournament, results, rulings }: Facts,
  isOut: (entrant: StoredEntrant) => boolean,
): Tournament {
  const { terms, plans, entrants, rounds } = tournament;
  const ruled = ruledResults(rulings);
  return {
    format: terms.format,
    swissRounds: gamesInCampaign(tournament) ?? swissRoundsIn(plans),
    cut: terms.cut,
    scoring: terms.scoring,
    forceSize: terms.forceSize,
    entrants: entrants.map((entrant) => ({
      id: entrant.id,
      lot: entrant.lot,
      isOut: hasRetired(entrant) || isOut(entrant),
      isSpare: entrant.isSpare,
    })),
    rounds: rounds.map(({ tables, bye, isOfChallenges }) => ({
      isOfChallenges,
      tables: tables.map(({ game, entrants }) => ({
        entrants,
        result: ruled.get(game) ?? results.get(game)?.result,
      })),
      bye,
    })),
  };
}

/** What standings and the status are worked out from. Somebody who has played has not left just because their list was sent back. */
export function contestOf(facts: Facts): Tournament {
  const { tournament } = facts;
  const paired = pairedIn(tournament);
  const isOut = (entrant: StoredEntrant): boolean =>
    entrant.dropAirsAt !== null || (!paired.has(entrant.id) && waitsFor(tournament, entrant) !== undefined);
  // Deleted players leave in the order that they went, so one who went after the end leaves the standings as they were.
  const vanished = tournament.entrants
    .filter((entrant) => isGone(entrant) && !isOut(entrant))
    .sort((one, other) => (one.goneAt ?? 0) - (other.goneAt ?? 0));
  const gone = new Set<StoredEntrant>();
  let contest = contestWith(facts, isOut);
  for (const next of vanished) {
    if (statusOf(facts, contest) === 'finished') break;
    gone.add(next);
    contest = contestWith(facts, (entrant) => gone.has(entrant) || isOut(entrant));
  }
  return contest;
}

/** What the next round is paired from. It leaves out everybody who is not ready. */
export function contestToPair(facts: Facts): Tournament {
  return contestWith(
    facts,
    (entrant) => hasDroppedOut(entrant) || waitsFor(facts.tournament, entrant) !== undefined,
  );
}

export function statusOf(facts: Facts, contest = contestOf(facts)): Status {
  if (facts.tournament.endAirsAt !== null || isOver(contest)) return 'finished';
  return contest.rounds.length > 0 ? 'playing' : 'waiting';
}

/** To be left out of a round of a knockout is to be out of it, which a list that is sent back must not bring about. */
function whyKnockoutWaits({ tournament }: Facts, contest: Tournament): string | undefined {
  if (stageOf(contest, contest.rounds.length) !== 'knockout') return undefined;
  const field = fieldOf(contest);
  const awaited = tournament.entrants.find((each) => field.includes(each.id) && waitsFor(tournament, each));
  return (
    awaited && `${nameOf(awaited)} is in the knockout, and has no accepted list. Accept one, or drop them`
  );
}

/** Why the next round cannot be paired now, if it cannot. */
export function whyNoRound(facts: Facts, toPair: Tournament): string | undefined {
  if (facts.tournament.endAirsAt !== null) return 'The event is over';
  const contest = contestOf(facts);
  if (isOver(toPair) && !isOver(contest))
    return 'Those who have games left are waiting for a list to be accepted';
  return cannotPair(toPair) ?? whyKnockoutWaits(facts, contest);
}
