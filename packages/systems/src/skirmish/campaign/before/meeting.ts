// Two crews that are about to play, and what each has settled so far.
import { opponent, type RuleId, type Seat } from '@sandtable/engine';
import { sum } from '../../../common/sum.ts';
import type { Pair, StoryLine } from '../../../files/campaign.ts';
import type { Chem } from '../../crew.ts';
import { bestStandIn } from '../../files/line-up.ts';
import { type Member, memberOf, present, ratingOf, type StoryCrew } from '../crew.ts';
import { chemPrice, underdog } from './terms.ts';

export type StepBefore =
  'stand-in' | 'location' | 'shift-higher' | 'shift-lower' | 'scenario' | 'sit-out' | 'buy-chems' | 'ready';

export type Side = {
  turn: number;
  /** It has finished with the present step. */
  isDone: boolean;
  standIn?: number;
  /** The Scouting Points that it spent on the scenario die. */
  shift: number;
  sittingOut: number[];
  bought: Chem[];
};

/** This is what is stored. */
export type Plans = {
  step: StepBefore;
  location: string;
  scenario: string;
  /** Who picks the Location, and later the scenario. */
  picker: Seat | null;
  /** The lower Reputation, before anyone sits out. */
  lower: Seat;
  /** The scenario die. None is rolled for a crew's first game. */
  face: number | null;
  sides: Pair<Side>;
};

export interface Meeting {
  readonly crews: Pair<StoryCrew>;
  readonly plans: Plans;
  /** What has just happened, for both seats to read. */
  readonly lines: StoryLine[];
}

export function announce(
  { lines }: Meeting,
  rule: RuleId,
  text: string,
  roll?: Pick<StoryLine, 'dice' | 'need'>,
): void {
  lines.push({ rule, text, ...(roll && { dice: roll.dice }), ...(roll?.need && { need: roll.need }) });
}

export function leaderFor({ crews, plans }: Meeting, seat: Seat): Member | undefined {
  const models = present(crews[seat]);
  return (
    models.find(({ rank }) => rank === 'leader') ??
    memberOf(crews[seat], plans.sides[seat].standIn) ??
    bestStandIn(models)
  );
}

export function playing({ crews, plans }: Meeting, seat: Seat): Member[] {
  return present(crews[seat]).filter(({ id }) => !plans.sides[seat].sittingOut.includes(id));
}

export function underdogFor(meeting: Meeting, seat: Seat): ReturnType<typeof underdog> {
  return underdog(ratingOf(playing(meeting, seat)), ratingOf(playing(meeting, opponent(seat))));
}

export function billFor({ crews, plans }: Meeting, seat: Seat): number {
  return sum(plans.sides[seat].bought, (chem) => chemPrice(crews[seat], chem) ?? 0);
}
