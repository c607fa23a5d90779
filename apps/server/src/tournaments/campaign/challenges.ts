// Entrants arrange their own games.
import { newGameId } from '@sandtable/match';
import type { CrewChallenge } from '@sandtable/protocol';
import { type Pairing, roundForChallenge } from '@sandtable/tournament';
import type { Kysely } from 'kysely';
import type { BotPool } from '../../bots/pool.ts';
import { HttpError } from '../../common/http-error.ts';
import { now } from '../../common/time.ts';
import { holdTable, type Offer } from '../../storage/campaigns.ts';
import type { Tables } from '../../storage/tables.ts';
import { insertTables } from '../../storage/tournament-games.ts';
import type { StoredRound, StoredTable, StoredTournament } from '../../storage/tournaments.ts';
import { entrantIn } from '../entrants.ts';
import { caughtUpAt, contestOf, type Facts } from '../facts.ts';
import { nameOf } from '../readiness.ts';
import { pair, planOf, withRound } from '../rounds.ts';
import type { Change } from '../tournaments.ts';
import { knownOfOthers, obstaclesIn } from './availability.ts';
import { openTableOf } from './crews.ts';

function withOffers(
  tournament: StoredTournament,
  isKept: (offer: Offer) => boolean,
  ...added: Offer[]
): StoredTournament {
  const { campaign } = tournament;
  if (!campaign || (added.length === 0 && campaign.offers.every(isKept))) return tournament;
  return { ...tournament, campaign: { ...campaign, offers: [...campaign.offers.filter(isKept), ...added] } };
}

function withDeclined(tournament: StoredTournament, isIt: (offer: Offer) => boolean): StoredTournament {
  const declined = tournament.campaign?.offers.find(isIt);
  const { campaign } = withOffers(tournament, (offer) => offer !== declined);
  return campaign && declined ? { ...tournament, campaign: { ...campaign, declined } } : tournament;
}

function withTable(db: Kysely<Tables>, facts: Facts, { from, to }: Offer): Change {
  const tournament = withOffers(facts.tournament, (offer) => offer.from !== from && offer.from !== to);
  const index = roundForChallenge(contestOf(facts), [from, to]);
  const startedAt = now();
  const airsAt = caughtUpAt(facts, startedAt);
  const table: StoredTable = { game: newGameId(), entrants: [from, to], airsAt, meeting: { stage: 'story' } };
  const round: StoredRound = tournament.rounds[index] ?? {
    stage: 'campaign',
    isOfChallenges: true,
    plan: planOf(tournament, index),
    startedAt,
    airsAt,
    deadline: null,
    tables: [],
    bye: null,
  };
  const place = { tournament: tournament.id, round: index + 1, airsAt, games: [table.game] };
  return {
    tournament: {
      ...tournament,
      rounds: tournament.rounds.toSpliced(index, 1, { ...round, tables: [...round.tables, table] }),
    },
    queries: [...insertTables(db, place, round.tables.length), holdTable(db, table.game)],
  };
}

/** The rivals who are free, paired as in any round. */
async function pairRivals(botPool: BotPool, facts: Facts, { from, to }: Offer): Promise<Pairing> {
  const contest = contestOf(facts);
  const obstacleFor = obstaclesIn(facts);
  const entrants = contest.entrants.map((each) => ({
    ...each,
    isOut: [from, to].includes(each.id) || !!obstacleFor(each.id),
  }));
  const free = entrants.filter(({ isOut }) => !isOut);
  if (free.length < 2) return { tables: [], bye: free[0]?.id ?? null };
  const rounds = contest.rounds.map((round) => ({
    ...round,
    tables: round.tables.filter(({ result }) => result),
  }));
  return pair(botPool, { ...contest, entrants, rounds });
}

/** For somebody who plays alone, a challenge is a whole round. */
async function arrange(db: Kysely<Tables>, botPool: BotPool, facts: Facts, offer: Offer): Promise<Change> {
  if (!facts.tournament.campaign?.isSolo) return withTable(db, facts, offer);
  const { tables, bye } = await pairRivals(botPool, facts, offer);
  return withRound(db, facts, { tables: [[offer.from, offer.to], ...tables], bye });
}

function refuseIf(obstacle: string | undefined, opening: string): void {
  if (obstacle) throw new HttpError(409, `${opening}. ${obstacle}`);
}

/** A repeated request changes nothing. To challenge one's challenger is to accept. */
export async function challenge(
  db: Kysely<Tables>,
  botPool: BotPool,
  facts: Facts,
  own: string,
  { action, entrant: other }: CrewChallenge,
): Promise<Change> {
  const { tournament } = facts;
  const rival = entrantIn(tournament, other);
  const isMade = ({ from, to }: Offer): boolean => from === own && to === other;
  const isReceived = ({ from, to }: Offer): boolean => from === other && to === own;
  if (action === 'withdraw') return { tournament: withOffers(tournament, (offer) => !isMade(offer)) };
  if (action === 'decline') return { tournament: withDeclined(tournament, isReceived) };
  if (own === other) throw new HttpError(400, 'A crew cannot challenge itself');
  if (openTableOf(tournament, own)?.entrants.includes(other)) return { tournament };

  const offers = tournament.campaign?.offers ?? [];
  const obstacleFor = obstaclesIn(facts);
  const cannotPlay = `You cannot play ${nameOf(rival)} now`;
  refuseIf(obstacleFor(own), 'You cannot take on a game now');
  if (offers.some(isReceived)) {
    refuseIf(obstacleFor(other), cannotPlay);
    return arrange(db, botPool, facts, { from: other, to: own });
  }
  if (action === 'accept') throw new HttpError(409, `${nameOf(rival)} is not challenging you`);
  // A refusal must tell no more than has aired.
  refuseIf(obstaclesIn(knownOfOthers(facts), true)(other), cannotPlay);
  const offer = { from: own, to: other };
  if (!rival.bot)
    return {
      tournament: offers.some(isMade)
        ? tournament
        : withOffers(tournament, ({ from }) => from !== own, offer),
    };
  refuseIf(obstacleFor(other), cannotPlay);
  return arrange(db, botPool, facts, offer);
}
