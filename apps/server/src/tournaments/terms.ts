// Making an event, and what its organiser may change afterwards.
import type { System } from '@sandtable/engine';
import { chooseClock, hashSecret, newGameId } from '@sandtable/match';
import {
  cutRoundsOf,
  DEFAULT_TERMS,
  swissRoundsIn,
  type Terms,
  type TermsChange,
  TOURNAMENT_LIMITS,
} from '@sandtable/protocol';
import { dataUrlProblem, MAT_PICTURE } from '@sandtable/systems/files';
import type { Kysely } from 'kysely';
import { HttpError } from '../common/http-error.ts';
import { now } from '../common/time.ts';
import type { StoredCampaign } from '../storage/campaigns.ts';
import type { Tables } from '../storage/tables.ts';
import { fileOf, type TournamentFile } from '../storage/tournament-files.ts';
import type { RoundPlan, StoredTournament } from '../storage/tournaments.ts';
import { type CampaignChoices, campaignWith, TAKES_NO_SCENARIOS } from './campaign/terms.ts';
import { keepingEnd } from './ending.ts';
import { mostEntrants } from './entrants.ts';
import { type Facts, statusOf } from './facts.ts';
import { withListsRechecked } from './recheck.ts';
import { reminderFor } from './reminders.ts';
import type { Change } from './tournaments.ts';

/** To change one of these during play would rewrite the standings, or show what has not aired. */
const FIXED: Partial<Record<keyof Terms, string>> = {
  format: 'format',
  scoring: 'scoring',
  forceSize: 'force size',
  delaySeconds: 'delay',
  needsCheckIn: 'need to check in',
};

/** A plan as it was asked for: one that has been read, with its file, or one that the event has already. */
export type PlanChoice =
  | { readonly plan: RoundPlan; readonly file: TournamentFile }
  | { readonly keep: number; readonly hidden?: boolean | undefined; readonly inCut?: boolean | undefined };

export interface Choices extends TermsChange, CampaignChoices {
  readonly plans?: readonly PlanChoice[] | undefined;
  readonly logo?: string | null | undefined;
  readonly deadline?: number | null | undefined;
}

function merged(before: Terms, change: TermsChange): Terms {
  const clock = chooseClock(before, change);
  if (clock.refusal) throw new HttpError(400, clock.refusal.text);
  const { clockMinutes, clockDays = 0 } = clock.item;
  const { format = before.format, cut = format === 'swiss' ? before.cut : 0 } = change;
  if (cut > 0 && format !== 'swiss') throw new HttpError(400, 'Only Swiss can have a “cut”');
  const scoring = { ...before.scoring, ...change.scoring };
  if (scoring.win < scoring.draw || scoring.draw < scoring.loss)
    throw new HttpError(400, 'A win must score at least as much as a draw, and a draw as a loss');
  if (scoring.win === scoring.loss && !scoring.addsScore)
    throw new HttpError(400, 'A win must score more than a loss, unless the scenario’s score is added');
  return { ...before, ...change, cut, scoring, clockMinutes, clockDays };
}

function chosenPlan({ plans }: StoredTournament, choice: PlanChoice): RoundPlan {
  if ('plan' in choice) return choice.plan;
  const kept = plans[choice.keep];
  if (!kept) throw new HttpError(400, `The event has no scenario at index ${choice.keep} to “keep”`);
  return {
    ...kept,
    isHidden: choice.hidden ?? kept.isHidden,
    isInCut: (choice.inCut ?? kept.isInCut) || undefined,
  };
}

/** A cut that is made smaller, with no new list, loses the plans of its last rounds. */
function plansFor(before: StoredTournament, chosen: Choices['plans'], { cut }: Terms): readonly RoundPlan[] {
  const plans = chosen?.map((choice) => chosenPlan(before, choice)) ?? before.plans;
  const swissRounds = swissRoundsIn(plans);
  const most = swissRounds + cutRoundsOf(cut);
  if (!chosen) return plans.slice(0, most);
  if (swissRounds === 0 || plans.slice(0, swissRounds).some(({ isInCut }) => isInCut))
    throw new HttpError(400, 'The scenarios that are “inCut” must come after those of Swiss');
  if (plans.length > most)
    throw new HttpError(
      400,
      `More scenarios are “inCut” than the “cut” has rounds, which is ${cutRoundsOf(cut)}`,
    );
  return plans;
}

function withChoices(
  before: StoredTournament,
  { plans: chosen, logo: url, deadline: _deadline, rounds, challenges, ...change }: Choices,
): Required<Omit<Change, 'queries'>> {
  const problem = typeof url === 'string' && dataUrlProblem(url, MAT_PICTURE);
  if (problem) throw new HttpError(400, `The logo ${problem}`);
  const logo = url ? fileOf(url) : undefined;
  const files = (chosen ?? []).flatMap((choice) => ('file' in choice ? choice.file : []));
  const terms = merged(before.terms, change);
  return {
    tournament: {
      ...before,
      campaign: campaignWith(before.campaign, { rounds, challenges }, change),
      terms,
      plans: plansFor(before, chosen, terms),
      logo: url === undefined ? before.logo : (logo?.id ?? null),
    },
    files: logo ? [...files, logo] : files,
  };
}

export function newTournament(
  secret: string,
  maker: string | null,
  choices: Choices,
  campaign?: StoredCampaign,
): Change {
  const blank = {
    logo: null,
    plans: [],
    entrants: [],
    rounds: [],
    draft: null,
    endAirsAt: null,
    remindAt: null,
  };
  const identity = { id: newGameId(), version: 1, secretHash: hashSecret(secret), maker };
  return withChoices({ ...identity, ...blank, campaign, terms: DEFAULT_TERMS }, choices);
}

/** Refuses a change that an event which has started cannot take. */
function checkDuringPlay(facts: Facts, { terms, plans, campaign }: StoredTournament): void {
  const { tournament: before } = facts;
  for (const [key, words] of Object.entries(FIXED) as [keyof Terms, string][]) {
    if (JSON.stringify(terms[key]) !== JSON.stringify(before.terms[key]))
      throw new HttpError(409, `The event has started, so its ${words} cannot change`);
  }
  const changed = before.rounds.findIndex(
    ({ plan, stage }, index) =>
      index < Math.max(plans.length, before.plans.length) &&
      (plans[index]?.file !== plan.file || (stage === 'swiss' && plans[index].isInCut)),
  );
  if (changed >= 0)
    throw new HttpError(409, `Round ${changed + 1} has started, so its scenario cannot change`);
  const hasNewLength =
    terms.cut !== before.terms.cut ||
    campaign?.games !== before.campaign?.games ||
    (terms.format === 'swiss' && swissRoundsIn(plans) !== swissRoundsIn(before.plans));
  if (!hasNewLength) return;
  if (statusOf(facts) === 'finished')
    throw new HttpError(409, 'The event is over, so its rounds cannot change');
  if (before.rounds.at(-1)?.stage === 'knockout')
    throw new HttpError(
      409,
      'The knockout has begun, so the cut and the number of Swiss rounds cannot change',
    );
}

function withDeadline(tournament: StoredTournament, deadline: number | null): StoredTournament {
  const last = tournament.rounds.at(-1);
  if (!last)
    throw new HttpError(409, 'No round has started, so there is no “deadline” to move. Set “roundMinutes”');
  if (deadline === last.deadline) return tournament;
  const latest = now() + TOURNAMENT_LIMITS.roundMinutes * 60_000;
  if (deadline !== null && (deadline <= now() || deadline > latest))
    throw new HttpError(400, 'The deadline must be in the future, and at most 14 days away');
  const round = { ...last, deadline };
  return { ...tournament, rounds: tournament.rounds.with(-1, round), remindAt: reminderFor(round) };
}

export async function changeTerms(
  db: Kysely<Tables>,
  systems: readonly System[],
  facts: Facts,
  choices: Choices,
): Promise<Change> {
  const before = facts.tournament;
  if (before.campaign && choices.plans) throw TAKES_NO_SCENARIOS;
  const chosen = withChoices(before, choices);
  if (before.rounds.length > 0) checkDuringPlay(facts, chosen.tournament);
  const most = mostEntrants(chosen.tournament);
  if (before.entrants.length > most)
    throw new HttpError(409, `On those terms the event may have at most ${most} entrants`);
  const { deadline } = choices;
  const tournament = deadline === undefined ? chosen.tournament : withDeadline(chosen.tournament, deadline);
  const asksMore = choices.plans || tournament.terms.forceSize !== before.terms.forceSize;
  const change = { tournament, files: chosen.files };
  return asksMore ? keepingEnd(facts, await withListsRechecked(db, systems, before, change)) : change;
}
