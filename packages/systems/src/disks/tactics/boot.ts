import {
  type Candidate,
  type Command,
  candidateFor,
  findFlips,
  type Random,
  targetsOf,
} from '@sandtable/engine';
import { type Point, routeEnd } from '@sandtable/geometry';
import { supposing } from '../../common/pieces.ts';
import { sum } from '../../common/sum.ts';
import { abilityOffers, DYNAMITE, HEALING } from '../actions/abilities.ts';
import { flipInput } from '../actions/flipping.ts';
import { landsOn, underfoot, WHIRLWIND_JOLT } from '../actions/landing.ts';
import type { DisksState, Unit } from '../state.ts';
import { unitOf } from '../units.ts';
import { averageBlow, brawlLoss, dangerTo } from './danger.ts';
import { harmTo, strengthOf } from './harm.ts';
import { deedsWorth, type Goal, goalsOf } from './objectives.ts';
import { gainFromShooting, shotCandidates } from './shots.ts';
import { spotsFor } from './spots.ts';
import { futureWorth } from './worth.ts';

/** A move that gains less than this is only a shuffle. */
const WORTH_A_MOVE = 0.15;

/** The part of a position's worth that turns on where one unit stands. */
function placeWorth(state: DisksState, unit: Unit, goals: readonly Goal[]): number {
  return deedsWorth(state) + futureWorth(state, unit, goals) - dangerTo(state, unit);
}

/** What a unit's place is worth after a move, with the shot or the pin that ends it. */
function meritOfMove(before: DisksState, unit: Unit, at: Point, goals: readonly Goal[]): number {
  const pinned = landsOn(before, unit, at);
  const moved = { ...unit, at, pins: pinned?.id ?? null };
  const state = supposing(before, moved);
  const attack = pinned
    ? brawlLoss(state, pinned) - brawlLoss(before, pinned)
    : gainFromShooting(state, moved, 'moved');
  const whirlwinds = underfoot(before, unit, at).filter(({ kind }) => kind === 'whirlwind');
  const jolts = sum(whirlwinds, (whirlwind) => averageBlow(state, whirlwind, WHIRLWIND_JOLT));
  return placeWorth(state, moved, goals) + attack - harmTo(unit, jolts);
}

/** The priority of each move is what it gains over waiting. */
function moveCandidates(state: DisksState, unit: Unit, random: Random): Candidate[] {
  const input = flipInput(state, unit);
  const goals = goalsOf(state, unit);
  const here = placeWorth(state, unit, goals);
  const gainAt = (spot: Point): number => meritOfMove(state, unit, spot, goals) - here;

  function flipsTo(spot: Point): Command | undefined {
    if (input.limit.flips === 1) return { offer: 'flip', route: [spot] };
    const route = findFlips(input, spot);
    // Something in the way may have stopped it short.
    return route && gainAt(routeEnd(route)) > WORTH_A_MOVE
      ? { offer: 'flip', route: route.slice(1) }
      : undefined;
  }

  return spotsFor(state, unit, input, random)
    .map((spot): Candidate => ({ priority: gainAt(spot), command: () => flipsTo(spot) }))
    .filter(({ priority }) => priority > WORTH_A_MOVE);
}

function gainFromHealing(patient: Unit): number {
  return strengthOf({ ...patient, damage: Math.max(0, patient.damage - HEALING) }) - strengthOf(patient);
}

function abilityCandidates(state: DisksState, unit: Unit): Candidate[] {
  const offers = abilityOffers(state, unit).filter(({ unavailable }) => !unavailable);
  return offers.flatMap(({ id: offer, input }) => {
    if (input.kind === 'choose') return candidateFor(gainFromHealing(unit), { offer });
    const targets = targetsOf(input).filter(({ unavailable }) => !unavailable);
    return targets.map(({ piece }) => {
      const target = unitOf(state, piece);
      const gain = offer === 'dynamite' ? harmTo(target, DYNAMITE.jolt / 2) : gainFromHealing(target);
      return candidateFor(gain, { offer, target: piece });
    });
  });
}

export function bootCandidates(state: DisksState, unit: Unit, random: Random): Candidate[] {
  const standing = [...shotCandidates(state, unit, null), ...abilityCandidates(state, unit)];
  return [
    ...(standing.length > 0 ? standing : [candidateFor(0, { offer: 'wait' })]),
    ...moveCandidates(state, unit, random),
  ];
}
