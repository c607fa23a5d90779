import { angleOf, type Point, whole } from '@sandtable/geometry';
import type { Command, Decision, Offer } from './decision.ts';
import { findSteps } from './drilling.ts';
import { findFlips } from './flips.ts';
import { answerOf, pathOf } from './formation.ts';
import { findFormation } from './forming.ts';
import type { FormationInput, ManoeuvreInput, MoveStep, SpatialInput, Target } from './input.ts';
import { besideLandmark, steer } from './intent.ts';
import { judge } from './legality.ts';
import { relativeTo } from './manoeuvre.ts';
import { longestAllowance } from './path.ts';
import type { Rules } from './rules.ts';
import { nearestTo, nudge } from './spot.ts';
import type { GameState, PieceId, RuleId } from './state.ts';
import { findStation } from './station.ts';

/** A number from 0 up to 1. A bot's randomness is its own, never the game's dice. */
export type Random = () => number;

/** A seat that is played by a program: state and decision in, a legal command out. */
export type Bot = (rules: Rules, state: GameState, decision: Decision, random: Random) => Command;

const ATTEMPTS = 12;
const CHANCE_OF_LANDMARK = 0.8;
const CHANCE_OF_OPTION = 0.35;

function anyOf<T>(items: readonly T[], random: Random): T | undefined {
  return items[Math.floor(random() * items.length)];
}

/** Picks a rule first, so that one Ploy is not drowned out by eight models' moves. */
function anyByRule<T extends { readonly rule: RuleId }>(
  items: readonly T[],
  randomBotWeights: Rules['randomBotWeights'],
  random: Random,
): T[] {
  const rules = [...new Set(items.map(({ rule }) => rule))];
  let left = random() * rules.reduce((sum, rule) => sum + (randomBotWeights[rule] ?? 1), 0);
  const chosen = rules.find((rule) => {
    left -= randomBotWeights[rule] ?? 1;
    return left < 0;
  });
  return items.filter(({ rule }) => rule === chosen);
}

function anywhereOn({ table }: GameState, random: Random): Point {
  return whole({ x: random() * table.width, y: random() * table.depth });
}

function anywhere(state: GameState, input: SpatialInput, random: Random): Point {
  if (input.kind === 'place') return anywhereOn(state, random);
  const reach = input.kind === 'path' ? longestAllowance(input).length : 2 * input.radius * input.limit.flips;
  return whole({
    x: input.from.x + (random() * 2 - 1) * reach,
    y: input.from.y + (random() * 2 - 1) * reach,
  });
}

function sampleGoal(rules: Rules, state: GameState, input: SpatialInput, random: Random): Point {
  const point = anywhere(state, input, random);
  const landmarks =
    random() < CHANCE_OF_LANDMARK ? anyByRule(input.landmarks, rules.randomBotWeights, random) : [];
  const side = input.kind !== 'place' && random() < 0.7 ? input.from : point;
  const spots = landmarks.map((landmark) => besideLandmark(landmark, input.radius, side, true));
  // The nearer of two, since a far landmark is seldom reached.
  const pair = [anyOf(spots, random), anyOf(spots, random)].filter((spot) => spot !== undefined);
  const goal = nearestTo(side, pair) ?? point;
  return nudge(input, goal) ?? goal;
}

function sampleSteps(rules: Rules, state: GameState, input: ManoeuvreInput, random: Random): MoveStep[] {
  const moveModes = anyByRule(input.moveModes, rules.randomBotWeights, random);
  const landmarks =
    random() < CHANCE_OF_LANDMARK ? anyByRule(input.landmarks, rules.randomBotWeights, random) : [];
  const pair = [anyOf(landmarks, random), anyOf(landmarks, random)].flatMap(
    (landmark) => landmark?.shape.centre ?? [],
  );
  const goal = nearestTo(input.from.at, pair) ?? anywhereOn(state, random);
  const facing =
    moveModes[0]?.travel === 'none' ? input.from.facing + angleOf(relativeTo(input.from, goal)) : null;
  return findSteps({ ...input, moveModes }, goal, facing, 0) ?? [];
}

function anyTarget(targets: readonly Target[], random: Random): PieceId | undefined {
  return anyOf(
    targets.filter(({ unavailable }) => !unavailable),
    random,
  )?.piece;
}

function sampleFormation(
  rules: Rules,
  state: GameState,
  input: FormationInput,
  random: Random,
): Omit<Command, 'offer'> {
  const lead = Math.floor(random() * input.members.length);
  const goal = sampleGoal(rules, state, pathOf(input, lead) ?? { ...input, kind: 'place' }, random);
  const target = anyTarget(input.targets ?? [], random);
  return { routes: answerOf(input, findFormation(input, lead, goal)), ...(target && { target }) };
}

function sample(rules: Rules, state: GameState, offer: Offer, random: Random): Command {
  const { input } = offer;
  switch (input.kind) {
    case 'choose':
      return { offer: offer.id };
    case 'pick': {
      const target = anyTarget(input.targets, random);
      const usable = offer.options?.filter((option) => !option.unavailable(target)) ?? [];
      const options = usable.filter(() => random() < CHANCE_OF_OPTION).map(({ id }) => id);
      return { offer: offer.id, ...(target && { target }), ...(options.length > 0 && { options }) };
    }
    case 'place':
      return { offer: offer.id, point: sampleGoal(rules, state, input, random) };
    case 'station': {
      const wish = { at: anywhereOn(state, random), facing: input.facing };
      return { offer: offer.id, point: findStation(input, wish, state.table.width) ?? wish.at };
    }
    case 'manoeuvre':
      return { offer: offer.id, drill: sampleSteps(rules, state, input, random) };
    case 'formation':
      return { offer: offer.id, ...sampleFormation(rules, state, input, random) };
    case 'flip':
      return {
        offer: offer.id,
        route: findFlips(input, sampleGoal(rules, state, input, random))?.slice(1) ?? [],
      };
    case 'path': {
      const allowance = anyOf(input.allowances, random) ?? input.allowances[0];
      const goal = sampleGoal(rules, state, input, random);
      const route = steer({ ...input, allowances: [allowance] }, [], goal, 0);
      return { offer: offer.id, route: route.slice(1) };
    }
  }
}

/** Plays any system, badly. It favours the places that matter, so that rare rules get exercised. */
export const randomBot: Bot = (rules, state, decision, random) => {
  const available = decision.offers.filter((offer) => !offer.unavailable);
  for (let attempt = 0; attempt < ATTEMPTS; attempt += 1) {
    const offer = anyOf(anyByRule(available, rules.randomBotWeights, random), random);
    const command = offer && sample(rules, state, offer, random);
    if (command && !judge(decision, command).refusal) return command;
  }
  return decision.fallback;
};
