import { isLegalSpot, type Offer, type PlaceInput, targetsOf } from '@sandtable/engine';
import {
  add,
  degrees,
  direction,
  distance,
  heading,
  INCH,
  inches,
  type Point,
  scale,
  toward,
  turn,
  whole,
} from '@sandtable/geometry';
import { best } from '../../common/best.ts';
import { once } from '../../common/once.ts';
import { sum } from '../../common/sum.ts';
import { blastOf } from '../actions/area-fire.ts';
import { brawlPool } from '../actions/brawl.ts';
import { asSwung, type Boost, tooTiring } from '../attack/boosts.ts';
import { enduranceOf } from '../attack/endurance.ts';
import type { Victim } from '../attack/odds.ts';
import { type Firing, shotPool, swingNeeded } from '../attack/shot.ts';
import { weaponOf } from '../attack/weapons.ts';
import { CHEMS, type Chem, type Weapon } from '../crew.ts';
import { luckDice, type Pool } from '../test-dice.ts';
import { apart, type Board, type PlacedModel, placedModelOf } from './board.ts';
import { expectedLead, lossFrom } from './expected-lead.ts';
import { type ExpectedLoss, expectedLossesOf, expectedLossOf } from './expected-loss.ts';
import { falloutWorth } from './fallout.ts';
import { afterNoise } from './herds.ts';
import { type ActionPlan, fatigueCost, idleValues } from './plan.ts';
import { chemWorth } from './reserves.ts';

const QUARTERS = [0, 90, 180, 270].map(degrees);
const LEAST_ATTACK = 0.005;
/** Checking supporters' sight is slow, so attacks are planned on only this many of the likeliest targets. */
const TARGETS_PLANNED = 2;
/** What a One & Done weapon is worth keeping, for each Round to come. */
const ONE_AND_DONE_WORTH = 0.15;

/** What a model's crew gains, or more often loses, by the herd that its noise would spook. */
export const noiseGain = once((board: Board) =>
  once((model: PlacedModel): number => {
    const after = afterNoise(board, model);
    return after === board ? 0 : expectedLead(after, model.seat) - idleValues(board)(model)(0);
  }),
);

function damageTo(board: Board, target: PlacedModel, weapon: Weapon, pool: Pool): number {
  return lossFrom(board, target, expectedLossOf(target, enduranceOf(board.state, target), weapon, pool));
}

/** What an attack is worth to its maker, friends in the blast included. */
export function attackWorth(
  board: Board,
  victims: readonly Victim[],
  losses: readonly ExpectedLoss[],
): number {
  return sum(
    [...victims.entries()],
    ([index, { model, isFriend }]) =>
      (isFriend ? -1 : 1) * lossFrom(board, model, losses[index] as ExpectedLoss),
  );
}

function boostCost(board: Board, model: PlacedModel, { rule, piece }: Boost): number {
  if (rule in CHEMS)
    return (
      chemWorth(board, rule as Chem) - (CHEMS[rule as Chem].boost?.recovers ? fatigueCost(board, model) : 0)
    );
  const supporter = placedModelOf(board, piece);
  return supporter ? fatigueCost(board, supporter) : fatigueCost(board, model, 2);
}

interface BoostedAttack {
  readonly options: readonly string[];
  readonly worth: number;
}

/**
 * Adds the boosts that gain more than they cost. Bonus Dice are worth more together, so it tries the cheapest one,
 * two, and so on.
 */
function boosted(
  board: Board,
  model: PlacedModel,
  weapon: Weapon,
  target: PlacedModel,
  pool: Pool,
  boosts: Boost[],
): BoostedAttack | undefined {
  const priced = boosts
    .map((boost) => ({ boost, cost: Math.max(LEAST_ATTACK, boostCost(board, model, boost)) }))
    .sort((a, b) => a.cost / a.boost.dice - b.cost / b.boost.dice);
  const choices = Array.from({ length: priced.length + 1 }, (_, count) => priced.slice(0, count))
    .filter((taken) => taken.filter(({ boost }) => boost.piece).length <= model.profile.stats.C)
    .map((taken) => {
      const dice = pool.dice + sum(taken, ({ boost }) => boost.dice);
      const luck = taken.length > 0 ? luckDice(model, pool, dice) : pool.luck;
      const damage = damageTo(board, target, weapon, { dice, luck, stat: pool.stat });
      return { options: taken.map(({ boost }) => boost.id), worth: damage - sum(taken, ({ cost }) => cost) };
    });
  return best(choices, ({ worth }) => worth);
}

/** Every combination of the extras that add no dice, the empty one first. There are seldom any. */
function settingsOf(boosts: readonly Boost[]): Boost[][] {
  const settings: Boost[][] = [[]];
  for (const boost of boosts)
    if (boost.dice === 0) settings.push(...settings.map((each) => [...each, boost]));
  return settings;
}

function costOf(board: Board, model: PlacedModel, setting: readonly Boost[]): number {
  return sum(setting, (boost) => Math.max(LEAST_ATTACK, boostCost(board, model, boost)));
}

function aimedPlans(board: Board, model: PlacedModel, weapon: Weapon, offer: Offer): ActionPlan[] {
  const { state } = board;
  const boosts = (offer.options ?? []) as Boost[];
  const firing: Firing = { shooter: model, weapon, boosts, isAlone: true };
  return targetsOf(offer.input)
    .flatMap(({ piece, unavailable }) => (unavailable ? [] : (placedModelOf(board, piece) ?? [])))
    .flatMap((target) =>
      settingsOf(boosts)
        .filter(
          (setting) =>
            !setting.some((boost) => boost.unavailable(target.id)) && !swingNeeded(firing, target, setting),
        )
        .map((setting) => {
          const pool =
            weapon.type === 'melee'
              ? brawlPool(state, model, weapon, target, setting)
              : shotPool(state, firing, target, setting);
          const cost = costOf(board, model, setting) - falloutWorth(board, model, weapon, target);
          return { target, setting, pool, cost, damage: damageTo(board, target, weapon, pool) - cost };
        }),
    )
    .sort((a, b) => b.damage - a.damage)
    .slice(0, TARGETS_PLANNED)
    .flatMap(({ target, setting, pool, cost }) => {
      const usable = boosts.filter(
        (boost) =>
          boost.dice > 0 && !pool.noBonus && !boost.unavailable(target.id) && !tooTiring([...setting, boost]),
      );
      const choice = boosted(board, model, weapon, target, pool, usable);
      if (!choice) return [];
      const options = [...setting.map(({ id }) => id), ...choice.options];
      return { gain: choice.worth - cost, command: { offer: offer.id, target: target.id, options } };
    });
}

/** Where to aim a blast: on an enemy, to each side of it, and between it and each neighbour. */
function blastPoints(model: PlacedModel, enemies: readonly PlacedModel[], radius: number): Point[] {
  return enemies.flatMap((enemy, index) => [
    enemy.at,
    ...QUARTERS.map((angle) =>
      add(enemy.at, turn(scale(heading(enemy.at, model.at), radius), direction(angle))),
    ),
    ...enemies
      .slice(0, index)
      .filter((other) => apart(enemy, other) < 2 * radius)
      .map((other) => toward(enemy.at, other.at, distance(enemy.at, other.at) / 2)),
  ]);
}

function blastPlans(
  board: Board,
  model: PlacedModel,
  weapon: Weapon,
  offer: Offer,
  input: PlaceInput,
): ActionPlan[] {
  const radius = inches(weapon.traits.area ?? 0);
  const keep = weapon.traits['one-and-done'] ? ONE_AND_DONE_WORTH * board.roundsAfter : 0;
  const usable = ((offer.options ?? []) as Boost[]).filter((boost) => !boost.unavailable());
  const plans = settingsOf(usable).flatMap((setting) => {
    const range = inches(asSwung(weapon, setting).range);
    const enemies = board.models.filter(
      (other) => other.seat !== model.seat && apart(model, other) <= range + radius + INCH,
    );
    const extras = setting.length > 0 && { options: setting.map(({ id }) => id) };
    return blastPoints(model, enemies, radius)
      .map(whole)
      .filter((point) => distance(model.at, point) - model.radius <= range && isLegalSpot(input, point))
      .map((point) => {
        const { pool, caught } = blastOf(board.state, model, weapon, point, setting);
        const victims = caught.map((other) => ({
          model: other,
          endurance: enduranceOf(board.state, other),
          isFriend: other.seat === model.seat,
        }));
        const damage = attackWorth(board, victims, expectedLossesOf(victims, weapon, pool));
        return {
          gain: damage + falloutWorth(board, model, weapon, point) - keep - costOf(board, model, setting),
          command: { offer: offer.id, point, ...extras },
        };
      });
  });
  return plans.sort((a, b) => b.gain - a.gain).slice(0, 1);
}

/** The plans for an Open Fire or a Brawl offer. */
export function attackPlans(board: Board, model: PlacedModel, offer: Offer): ActionPlan[] {
  const weapon = weaponOf(model, offer.detail ?? '');
  const plans =
    offer.input.kind === 'place'
      ? blastPlans(board, model, weapon, offer, offer.input)
      : aimedPlans(board, model, weapon, offer);
  const noise = weapon.type === 'melee' || plans.length === 0 ? 0 : noiseGain(board)(model);
  return plans
    .filter(({ gain }) => gain > 0 && gain + noise > LEAST_ATTACK)
    .map(({ command, gain }) => ({ command, gain: gain + noise - fatigueCost(board, model) }));
}
