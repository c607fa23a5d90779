// Pairing a round for review, publishing it, and ending the event.
import { createHash } from 'node:crypto';
import { newGameId } from '@sandtable/match';
import type { DraftRequest } from '@sandtable/protocol';
import { type Pairing, stageOf, swapped, type Tournament } from '@sandtable/tournament';
import type { Kysely } from 'kysely';
import type { BotPool } from '../bots/pool.ts';
import { HttpError } from '../common/http-error.ts';
import { now } from '../common/time.ts';
import { STOPPING } from '../games/refusals.ts';
import { holdTable } from '../storage/campaigns.ts';
import type { Tables } from '../storage/tables.ts';
import { insertTables } from '../storage/tournament-games.ts';
import type { RoundPlan, StoredRound, StoredTournament } from '../storage/tournaments.ts';
import { withGoneDropped } from './ending.ts';
import { caughtUpAt, contestToPair, type Facts, readFacts, whyNoRound } from './facts.ts';
import { reminderFor } from './reminders.ts';
import type { Change } from './tournaments.ts';

const OUTDATED = new HttpError(
  409,
  'Results or entrants have changed since the draft was paired. Pair the round again',
);

/** Somebody who would not be paired makes no difference to a draft. */
function basisOf(contest: Tournament): string {
  const entrants = contest.entrants.filter(({ isOut }) => !isOut);
  return createHash('sha256')
    .update(JSON.stringify({ ...contest, entrants }))
    .digest('hex');
}

/** The draft, unless there is none or it is out of date. */
export function currentDraft({ draft }: StoredTournament, contest: Tournament): Pairing | undefined {
  return draft && draft.basis === basisOf(contest) ? draft.pairing : undefined;
}

/** An event that has more rounds than plans goes through them again. */
export function planOf({ plans }: StoredTournament, roundIndex: number): RoundPlan {
  return plans[roundIndex % plans.length] as RoundPlan;
}

function pairable(facts: Facts): Tournament {
  const contest = contestToPair(facts);
  const problem = whyNoRound(facts, contest);
  if (problem) throw new HttpError(409, problem);
  return contest;
}

export async function pair(botPool: BotPool, contest: Tournament): Promise<Pairing> {
  const pairing = await botPool.pair(contest);
  if (!pairing) throw new HttpError(503, STOPPING.refusal.text);
  return pairing;
}

function swapIn(draft: Pairing, [one, other]: readonly [string, string]): Pairing {
  const paired = [...draft.tables.flat(), draft.bye];
  if (!paired.includes(one) || !paired.includes(other))
    throw new HttpError(400, 'Both of those to “swap” must be in the draft');
  return swapped(draft, one, other);
}

export async function draft(
  botPool: BotPool,
  facts: Facts,
  { swap, discard }: DraftRequest,
): Promise<Change> {
  const { tournament } = facts;
  if (discard) return { tournament: { ...tournament, draft: null } };
  const contest = pairable(facts);
  const current = currentDraft(tournament, contest);
  if (swap && !current)
    throw tournament.draft ? OUTDATED : new HttpError(409, 'There is no draft. Pair the round first');
  const pairing = swap && current ? swapIn(current, swap) : await pair(botPool, contest);
  return { tournament: { ...tournament, draft: { pairing, basis: basisOf(contest) } } };
}

/** Starts the next round, from the draft if there is one. It does nothing if `number` names a round that has started. */
export async function publish(
  db: Kysely<Tables>,
  botPool: BotPool,
  tournament: StoredTournament,
  number?: number,
): Promise<Change> {
  const next = tournament.rounds.length + 1;
  if (number !== undefined && number < next) return { tournament };
  if (number !== undefined && number > next) throw new HttpError(409, `The next round is round ${next}`);
  const contest = pairable(await readFacts(db, tournament));
  const reviewed = currentDraft(tournament, contest);
  if (tournament.draft && !reviewed) throw OUTDATED;
  const pairing = reviewed ?? (await pair(botPool, contest));

  // The judge may have ruled while the thread was pairing.
  const facts = await readFacts(db, tournament);
  if (basisOf(contestToPair(facts)) !== basisOf(contest)) return publish(db, botPool, tournament, number);
  return withRound(db, facts, pairing);
}

/** In a campaign, its tables wait for their crews, and it ends every challenge. */
export function withRound(db: Kysely<Tables>, facts: Facts, { tables, bye }: Pairing): Change {
  const { tournament } = facts;
  const { terms, rounds } = tournament;
  const campaign = tournament.campaign && { ...tournament.campaign, offers: [] };
  const startedAt = now();
  const deadline = terms.roundMinutes > 0 ? startedAt + Math.round(terms.roundMinutes * 60_000) : null;
  const round: StoredRound = {
    stage: stageOf(contestToPair(facts), rounds.length),
    plan: planOf(tournament, rounds.length),
    startedAt,
    airsAt: caughtUpAt(facts, startedAt),
    deadline,
    tables: tables.map((entrants) => ({
      game: newGameId(),
      entrants,
      ...(campaign && { meeting: { stage: 'story' } }),
    })),
    bye,
  };
  const games = round.tables.map(({ game }) => game);
  return {
    tournament: {
      ...tournament,
      campaign,
      entrants: withGoneDropped(facts),
      rounds: [...rounds, round],
      draft: null,
      remindAt: reminderFor(round),
    },
    queries: [
      ...insertTables(db, {
        tournament: tournament.id,
        round: rounds.length + 1,
        airsAt: round.airsAt,
        games,
      }),
      ...(campaign ? games.map((game) => holdTable(db, game)) : []),
    ],
  };
}

/** No round follows. Games that are under way can still be finished, and count. */
export function finish(facts: Facts): Change {
  const { tournament } = facts;
  if (tournament.endAirsAt !== null) return { tournament };
  return {
    tournament: {
      ...tournament,
      entrants: withGoneDropped(facts),
      draft: null,
      remindAt: null,
      endAirsAt: caughtUpAt(facts, now()),
    },
  };
}
