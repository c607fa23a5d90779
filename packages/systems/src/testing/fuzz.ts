import { deepStrictEqual, equal, ok } from 'node:assert/strict';
import {
  asSeenBy,
  type Bot,
  type Command,
  type Decision,
  forcesFor,
  type GameEvent,
  type GameState,
  type MoveStep,
  type Offer,
  type Random,
  type RuleId,
  randomBot,
  rulesApplied,
  rulesNarrowing,
  type Scenario,
  SEATS,
  type Setup,
  type System,
} from '@sandtable/engine';
import { freeze } from 'immer';
import { checkAdvance, checkDecision, checkPreview, checkTwin, rulesCited } from './promises.ts';
import { SeededDice, seededRandom } from './seeded.ts';

/** One command of a game, with what it led to. */
interface Played<S extends GameState = GameState> {
  readonly before: S;
  readonly offer: Offer;
  readonly command: Command;
  readonly events: readonly GameEvent[];
  readonly after: S;
}

/** A game so far. The first of its `steps` is its opening, which has no command. */
interface Story<S extends GameState = GameState> {
  readonly setup: Setup;
  readonly steps: Partial<Played<S>>[];
}

/** A system's own checks, written apart from its rules. They return what is wrong. */
export type Audit<S extends GameState = GameState> = (played: Played<S>, story?: Story<S>) => string[];

/** What a run of games has exercised. */
export interface Coverage {
  /** The rules of the offers that were taken. */
  readonly taken: Set<RuleId>;
  readonly applied: Set<RuleId>;
  readonly narrowing: Set<RuleId>;
  readonly refusing: Set<RuleId>;
}

const LONGEST_GAME = 3000;

export function noCoverage(): Coverage {
  return { taken: new Set(), applied: new Set(), narrowing: new Set(), refusing: new Set() };
}

function anyOf<T>(items: readonly T[], random: Random): T {
  return items[Math.floor(random() * items.length)];
}

/** A drill with each movement a little off, and now and then one movement more. */
function perturbSteps(drill: readonly MoveStep[], jog: (by: number) => number, random: Random): MoveStep[] {
  const jogged = drill.map(({ kind, by }) => ({ kind, by: jog(by) }));
  if (random() < 0.75) return jogged;
  const extra = { kind: anyOf<MoveStep['kind']>(['ahead', 'right', 'pivot'], random), by: jog(0) };
  return jogged.toSpliced(Math.floor(random() * (drill.length + 1)), 0, extra);
}

/** The same command, a little off: by a hair or by inches, turned, at another target, or with other extras. */
export function perturb(command: Command, offer: Offer, state: GameState, random: Random): Command {
  const reach = anyOf([4, 300, 5000], random);
  const jog = (length: number): number => length + Math.round((random() * 2 - 1) * reach);
  const shake = ({ x, y }) => ({ x: jog(x), y: jog(y) });
  return {
    ...command,
    ...(command.point && { point: shake(command.point) }),
    ...(command.route && { route: command.route.map(shake) }),
    ...(command.routes && {
      routes: command.routes.map((route) => (random() < 0.4 ? route.map(shake) : route)),
    }),
    ...(command.drill && { drill: perturbSteps(command.drill, jog, random) }),
    ...(offer.input.kind === 'station' && { facing: jog(command.facing ?? offer.input.facing) }),
    ...(command.target && random() < 0.5 && { target: anyOf(Object.keys(state.pieces), random) }),
    ...(offer.options && { options: offer.options.filter(() => random() < 0.5).map(({ id }) => id) }),
  };
}

function offerOf(decision: Decision, command: Command): Offer {
  return decision.offers.find(({ id }) => id === command.offer);
}

/** Layouts and pairs of forces take turns, so that a run of seeds meets them all. */
export function setupFor({ forces }: System, scenario: Scenario, seed: number): Setup {
  const [attackers, defenders] = SEATS.map((seat) => forcesFor(forces, seat));
  const pick = (from, index: number) => from[Math.floor(index) % from.length];
  return {
    scenario,
    layout: pick(scenario.layouts, seed),
    forces: [pick(attackers, seed), pick(defenders, seed + 1 + seed / attackers.length)],
  };
}

/**
 * Plays one game to its end, and throws at the first command that breaks a promise or the audit. A seat with none of
 * the `bots` plays at random.
 */
export function fuzzGame(
  system: System,
  scenario: Scenario,
  seed: number,
  audit: Audit,
  coverage = noCoverage(),
  bots: readonly (Bot | undefined)[] = [],
): GameState {
  const { rules } = system;
  const known = new Set(system.rulebook(scenario).flatMap(({ entries }) => entries.map(({ id }) => id)));
  const random = seededRandom(seed);
  const story: Story = { setup: setupFor(system, scenario, seed), steps: [] };
  let dice = new SeededDice(seed);

  function checkKnown(cited: readonly RuleId[]): void {
    const unknown = cited.find((rule) => !known.has(rule));
    equal(unknown, undefined, `The rulebook has no entry for ${unknown}`);
  }

  function choose(state: GameState, decision: Decision): Command {
    const bot = bots[decision.seat];
    if (!bot) return randomBot(rules, state, decision, random);
    const seen = asSeenBy(state, decision.seat, dice);
    return bot(rules, seen, rules.decision(seen), random);
  }

  function play(before: GameState): GameState {
    // So that a rule which edits a state, and not a draft of it, throws.
    freeze(before, true);
    const decision = rules.decision(before);
    checkDecision(rules, before, decision);
    const meant = choose(before, decision);
    const slip = perturb(meant, offerOf(decision, meant), before, random);
    const stray = { ...meant, offer: anyOf(decision.offers, random).id };
    const [meantRefusal, slipRefusal, strayRefusal] = [meant, slip, stray].map((each) =>
      checkPreview(rules, before, each),
    );
    equal(meantRefusal, undefined, 'The bot gave an illegal command');
    // A slip that the referee lets through is often played, so that the audit judges the referee's limits.
    const command = !slipRefusal && !bots[decision.seat] && random() < 0.3 ? slip : meant;

    const { position } = dice;
    dice = new SeededDice(seed, position);
    const advance = rules.submit(before, decision.seat, command, dice);
    equal(advance.refusal, undefined, 'The preview allows what submit does not');
    checkAdvance(before, advance, dice);
    checkTwin(rules, before, command, advance, new SeededDice(seed, position));

    const offer = offerOf(decision, command);
    const seen = {
      taken: [offer.rule],
      applied: rulesApplied(advance.events),
      narrowing: rulesNarrowing(decision),
      refusing: [slipRefusal, strayRefusal].filter(Boolean),
    };
    checkKnown([...rulesCited(decision, advance), ...Object.values(seen).flat()]);
    const played = { before, offer, command, events: advance.events, after: advance.state };
    story.steps.push(played);
    const problems = audit(played, story);
    deepStrictEqual(problems, [], `${JSON.stringify(command)}: ${problems.join('; ')}`);

    note(coverage, seen);
    return advance.state;
  }

  const start = rules.start(story.setup, dice);
  story.steps.push({ before: start.initial, events: start.events, after: start.state });
  checkAdvance(start.initial, start, dice);
  checkKnown(rulesApplied(start.events));
  note(coverage, { applied: rulesApplied(start.events) });
  let { state } = start;
  for (let commands = 1; !state.result; commands += 1) {
    try {
      ok(commands <= LONGEST_GAME, 'The game does not finish');
      state = play(state);
    } catch (cause) {
      throw new Error(`${scenario.id}, seed ${seed}, command ${commands}: ${cause.message}`, { cause });
    }
  }
  return state;
}

/** Plays the games of `count` seeds, from `first` on. */
export function fuzzGames(
  system: System,
  scenario: Scenario,
  first: number,
  count: number,
  audit: Audit,
): Coverage {
  const coverage = noCoverage();
  for (let seed = first; seed < first + count; seed += 1) fuzzGame(system, scenario, seed, audit, coverage);
  return coverage;
}

function note(coverage: Coverage, seen: Partial<Record<keyof Coverage, RuleId[]>>): void {
  for (const [kind, rules] of Object.entries(seen)) for (const rule of rules) coverage[kind].add(rule);
}

/** The rules of a scenario that never took effect. A prohibition does so by narrowing a decision. */
export function idleRules(system: System, scenario: Scenario, { applied, narrowing }: Coverage): RuleId[] {
  return system
    .rulebook(scenario)
    .flatMap(({ entries }) => entries)
    .filter(
      ({ id, convention, prohibition }) =>
        !convention && !applied.has(id) && !(prohibition && narrowing.has(id)),
    )
    .map(({ id }) => id);
}
