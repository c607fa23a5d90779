// How a rival prepares for a game.

import { opponent, type Seat } from '@sandtable/engine';
import { best } from '../../../common/best.ts';
import type { Answer, Pair, Preparation } from '../../../files/campaign.ts';
import type { FileData } from '../../../files/formats.ts';
import type { Chem } from '../../crew.ts';
import { pointsAt } from '../../same-place.ts';
import { meetingOf, questionBefore } from '../before/index.ts';
import {
  billFor,
  leaderFor,
  type Meeting,
  playing,
  type StepBefore,
  underdogFor,
} from '../before/meeting.ts';
import { pickerOn, shifted, underdog } from '../before/terms.ts';
import { present, ratingOf } from '../crew.ts';
import { isOpen, type Option } from '../question.ts';
import { spareCaps } from './story-phase.ts';
import { subjectOf, varied } from './taste.ts';

type Policy = (options: readonly Option[], meeting: Meeting, seat: Seat) => Option | undefined;

/** Those that it uses best come first. */
const CHEM_ORDER: readonly Chem[] = ['psycho', 'jet', 'buffout', 'stimpak', 'mentats'];
/** Of its spare Caps. Chems are lost after the game, and recruits are not. */
const CHEM_SHARE = 0.25;

/** It spends the fewest points that give it the pick. */
const shift: Policy = (options, { plans: { face, lower, picker } }, seat) =>
  picker === seat
    ? undefined
    : options.find(
        (option) => pickerOn(shifted(face ?? 0, Number(subjectOf(option)), seat === lower), lower) === seat,
      );

/** It leaves out its cheapest model only to deny the opponent a third Ploy Token, when it is that far ahead. */
const sitOut: Policy = (options, meeting, seat) => {
  const [team, theirs] = [playing(meeting, seat), ratingOf(present(meeting.crews[opponent(seat)]))];
  const cheapest = best(team, ({ rating }) => -rating);
  const ploysAgainst = (rating: number): number => underdog(theirs, rating).ployTokens;
  const isWorthIt =
    ploysAgainst(ratingOf(team)) === 3 && ploysAgainst(ratingOf(team) - (cheapest?.rating ?? 0)) < 3;
  return isWorthIt ? options.find(({ id }) => id === `sit-out:${cheapest?.id}`) : undefined;
};

const buyChems: Policy = (options, meeting, seat) => {
  const { bought } = meeting.plans.sides[seat];
  const budget =
    underdogFor(meeting, seat).caps +
    CHEM_SHARE * Math.max(0, spareCaps(meeting.crews[seat])) -
    billFor(meeting, seat);
  const affordable = CHEM_ORDER.flatMap(
    (chem) => options.find(({ id, price = 0 }) => id === `buy:${chem}` && price <= budget) ?? [],
  );
  return best(affordable, (option) => -bought.filter((chem) => chem === subjectOf(option)).length);
};

const POLICIES: Partial<Record<StepBefore, Policy>> = {
  'stand-in': (options, meeting, seat) => options.find(({ unit }) => unit === leaderFor(meeting, seat)?.id),
  location(options, { crews }, seat) {
    const { homeTurf, scouting } = crews[seat].story;
    return best(options, ({ location }) => 2 * Number(location === homeTurf) + pointsAt(scouting, location));
  },
  'shift-higher': shift,
  'shift-lower': shift,
  scenario: (options, { crews }, seat) => varied(options, crews[seat]),
  'sit-out': sitOut,
  'buy-chems': buyChems,
};

export function adviseBefore(
  forces: Pair<FileData>,
  preparation: Preparation,
  seat: Seat,
): Answer | undefined {
  const meeting = meetingOf(forces, preparation);
  const options = meeting && questionBefore(meeting, seat)?.options.filter(isOpen);
  if (!options) return undefined;
  const { step, sides } = meeting.plans;
  const option = POLICIES[step]?.(options, meeting, seat) ?? options.find(({ role }) => role);
  return option && { turn: sides[seat].turn, choice: option.id };
}
