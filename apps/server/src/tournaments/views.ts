// What the public, the organiser and an entrant are told of an event.
import type { Seat } from '@sandtable/engine';
import type {
  EntrantView,
  EntryView,
  ListView,
  OrganiserView,
  RoundPlanView,
  RulingView,
  TableProgress,
  TournamentSummary,
  TournamentView,
} from '@sandtable/protocol';
import { haveMet, type Pairing, roundCount, standingsOf, type Tournament } from '@sandtable/tournament';
import { ruledResults, wordsOfRuling } from '../storage/rulings.ts';
import type { RoundPlan, StoredEntrant, StoredList, StoredTournament } from '../storage/tournaments.ts';
import { campaignView, figuresOf, meetingView, taskOf } from './campaign/views.ts';
import { isLocked, whyClosed } from './entrants.ts';
import { contestOf, contestToPair, type Facts, statusOf, whyNoRound } from './facts.ts';
import { hasDroppedOut, listFor, nameOf, namesIn, systemsOf, waitsFor } from './readiness.ts';
import { currentDraft } from './rounds.ts';

export type Reader = 'public' | 'organiser';

function logoOf({ id, logo }: StoredTournament): string | null {
  return logo && `api/events/${id}/logo?v=${logo}`;
}

/** A campaign's crews pick each table's scenario. */
function planView(
  { campaign }: StoredTournament,
  { file: _file, ...plan }: RoundPlan,
  isShown = true,
): RoundPlanView {
  if (campaign) return { system: plan.system, isHidden: false };
  return isShown ? plan : { system: plan.system, isHidden: true, isInCut: plan.isInCut };
}

/** The others may read a list once it is locked. */
function listView(tournament: StoredTournament, list: StoredList, isPrivate: boolean): ListView {
  const { system, status, name, note, file } = list;
  if (isPrivate) return { system, status, name, note, version: file };
  return { system, status, name: isLocked(tournament, list) ? name : undefined };
}

function entrantView(tournament: StoredTournament, entrant: StoredEntrant, isPrivate: boolean): EntrantView {
  const { id, bot, isSpare, isCheckedIn, lists } = entrant;
  const isOut = hasDroppedOut(entrant);
  return {
    id,
    name: nameOf(entrant),
    bot,
    isSpare,
    isCheckedIn,
    hasDroppedOut: isOut,
    waitsFor: isOut ? undefined : waitsFor(tournament, entrant),
    lists: lists.map((list) => listView(tournament, list, isPrivate)),
  };
}

function rulingViews({ tournament, rulings }: Facts): RulingView[] {
  const nameFor = namesIn(tournament);
  const places = new Map(
    tournament.rounds.flatMap(({ tables }, round) =>
      tables.map(({ game, entrants }, table) => [game, { round: round + 1, table: table + 1, entrants }]),
    ),
  );
  return rulings.flatMap((ruling) => {
    const place = places.get(ruling.game);
    if (!place) return [];
    const { round, table, entrants } = place;
    const text = wordsOfRuling(ruling, [nameFor(entrants[0]), nameFor(entrants[1])]);
    return { time: ruling.time, round, table, text, reason: ruling.reason };
  });
}

/** The games of the tables that have no result. */
export function unfinishedGames({ tournament, results, rulings }: Facts): string[] {
  const ruled = ruledResults(rulings);
  const games = tournament.rounds.flatMap(({ tables }) => tables.map(({ game }) => game));
  return games.filter((game) => !results.has(game) && !ruled.has(game));
}

/** For the public, `facts` must be only what has aired. */
export function tournamentView(
  facts: Facts,
  reader: Reader,
  progress: ReadonlyMap<string, TableProgress>,
  time: number,
): TournamentView {
  const { tournament, results } = facts;
  const { id, terms, plans, entrants, rounds } = tournament;
  const isPrivate = reader === 'organiser';
  const contest = contestOf(facts);
  const status = statusOf(facts, contest);
  const ruled = ruledResults(facts.rulings);
  const nameFor = namesIn(tournament);
  const campaign = campaignView(tournament, contest, isPrivate);
  return {
    id,
    time,
    ...terms,
    // The organiser's form needs their own choice, and the public whether they can enter.
    isSignUpOpen: terms.isSignUpOpen && (isPrivate || !whyClosed(tournament, status)),
    status,
    logo: logoOf(tournament),
    plans: plans.map((plan, index) =>
      planView(tournament, plan, isPrivate || !plan.isHidden || index < rounds.length),
    ),
    roundCount: tournament.endAirsAt === null ? roundCount(contest) : rounds.length,
    entrants: entrants.map((entrant) => entrantView(tournament, entrant, isPrivate)),
    rounds: rounds.map(({ stage, isOfChallenges, plan, startedAt, deadline, tables, bye }) => ({
      stage,
      isOfChallenges,
      plan: planView(tournament, plan),
      startedAt,
      deadline,
      tables: tables.map(({ game, entrants, meeting }) => ({
        game,
        entrants,
        result: ruled.get(game) ?? results.get(game)?.result,
        airedAt: results.get(game)?.publicAt,
        isRuled: ruled.has(game) || undefined,
        progress: progress.get(game),
        meeting: meeting && meetingView(tournament, entrants, meeting, ruled.has(game) || results.has(game)),
      })),
      bye,
    })),
    standings: standingsOf(contest).map((standing) => ({
      name: nameFor(standing.entrant),
      ...standing,
      ...figuresOf(campaign, standing.entrant),
    })),
    rulings: rulingViews(facts),
    campaign,
  };
}

function rematchesMarked(contest: Tournament, { tables, bye }: Pairing): OrganiserView['draft'] {
  return { tables: tables.map((entrants) => ({ entrants, isRematch: haveMet(contest, ...entrants) })), bye };
}

/** What only the organiser is told of the next round. */
export function nextRoundView(facts: Facts): Pick<OrganiserView, 'draft' | 'isDraftOutdated' | 'cannotPair'> {
  const contest = contestToPair(facts);
  const draft = currentDraft(facts.tournament, contest);
  return {
    draft: draft ? rematchesMarked(contest, draft) : null,
    isDraftOutdated: facts.tournament.draft !== null && !draft,
    cannotPair: whyNoRound(facts, contest),
  };
}

function pairingOf({ tournament, results, rulings }: Facts, { id }: StoredEntrant): EntryView['pairing'] {
  const number =
    1 +
    tournament.rounds.findLastIndex(
      ({ isOfChallenges, tables }) => !isOfChallenges || tables.some(({ entrants }) => entrants.includes(id)),
    );
  const round = tournament.rounds[number - 1];
  if (!round) return null;
  const heading = { round: number, plan: planView(tournament, round.plan), deadline: round.deadline };
  const index = round.tables.findIndex(({ entrants }) => entrants.includes(id));
  const table = round.tables[index];
  if (!table) return round.bye === id ? { ...heading, table: null } : null;
  const { game, entrants, meeting } = table;
  const seat: Seat = entrants[0] === id ? 0 : 1;
  const result = ruledResults(rulings).get(game) ?? results.get(game)?.result;
  return {
    ...heading,
    table: {
      number: index + 1,
      game,
      seat,
      opponent: entrants[seat === 0 ? 1 : 0],
      result,
      meeting: meeting && meetingView(tournament, entrants, meeting, !!result),
    },
  };
}

export function entryView(facts: Facts, entrant: StoredEntrant): EntryView {
  const { tournament } = facts;
  const lists = systemsOf(tournament).map((system) => listFor(entrant, system));
  return {
    entrant: entrantView(tournament, entrant, true),
    isLocked: lists.every((list) => list && isLocked(tournament, list)),
    isBarred: entrant.isBarred || undefined,
    task: taskOf(facts, entrant),
    pairing: pairingOf(facts, entrant),
  };
}

export function summaryOf(facts: Facts): TournamentSummary {
  const { tournament } = facts;
  const { id, terms, entrants, rounds } = tournament;
  const status = statusOf(facts);
  return {
    id,
    name: terms.name,
    format: terms.format,
    status,
    logo: logoOf(tournament),
    entrants: entrants.filter((entrant) => !hasDroppedOut(entrant)).length,
    round: rounds.length,
    isSignUpOpen: terms.isSignUpOpen && !whyClosed(tournament, status),
  };
}
