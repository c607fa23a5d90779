// What must hold of a game from the moment that a seat's dice go down.
import { deepStrictEqual, ok } from 'node:assert/strict';
import { type GameState, randomBot, type Scenario, type Seat, type System, wordsOf } from '@sandtable/engine';
import { idOf } from '../blocks/params.ts';
import { setupFor } from './fuzz.ts';
import { checkAdvance } from './promises.ts';
import { SeededDice, seededRandom } from './seeded.ts';

const LONGEST_GAME = 3000;
const ATTACKS = ['shot', 'blow', 'blast', 'spell'];
/** The rules by which a piece is moved whether its player likes it or not. */
const COMPULSORY_MOVES = ['step-back', 'enthral', 'wind-blast'];
/** The rolls that are made for a seat whatever it does. */
const COMPULSORY_ROLLS = [
  'nerve',
  'inspiring',
  'very-inspiring',
  'mindthirst',
  'iron-resolve',
  'toughness',
  'resolve',
  'confusion',
  'meltdown',
  'story-outcome',
];

/** The blocks that roll at a moment of the scenario's choosing. */
const TIMED_BLOCKS = ['score', 'reward', 'effect', 'income'];

function isCompulsory({ rules }, id: string): boolean {
  return (
    COMPULSORY_ROLLS.includes(id) ||
    rules.some((each) => TIMED_BLOCKS.includes(each.rule) && idOf(each) === id)
  );
}

function* offences(
  seat: Seat,
  before: GameState,
  { events, state },
  hasBegun: boolean,
  isFresh: boolean,
): Iterable<string> {
  let isInPlay = hasBegun;
  for (const { rule, seat: actor, show, roll, text = [], feats = [], round } of events) {
    isInPlay ||= round > 0;
    const what = `${rule}: ${wordsOf(state, text)}`;
    const moved = [show?.piece ?? show?.pieces ?? []].flat().some((id) => before.pieces[id]?.seat === seat);
    if (moved && isInPlay && !COMPULSORY_MOVES.includes(rule)) yield `moves by ${what}`;
    if (actor === seat && ATTACKS.includes(show?.kind)) yield `attacks by ${what}`;
    if (actor === seat && roll && isInPlay && !isCompulsory(state, rule)) yield `rolls for ${what}`;
    // Hits that were rolled in time still land, and markers that were placed in time still hurt.
    const isOwed = isFresh || what.includes('from markers');
    if (!isOwed && feats.some((feat) => feat.seat === seat && / dealt$/.test(feat.name)))
      yield `harms by ${what}`;
  }
}

/** Plays at random, puts down the dice of whoever is awaited at some point, and plays on. In one game of three, both run out. */
export function playDiceDown(system: System, scenario: Scenario, seed: number): GameState {
  const { rules } = system;
  const random = seededRandom(seed);
  let dice = new SeededDice(seed);
  let { state, events } = rules.start(setupFor(system, scenario, seed), dice);
  let hasBegun = events.some(({ round }) => round > 0);
  const first = Math.floor(random() ** 2 * 120);
  const second = seed % 3 === 2 ? first + random() * 20 : Infinity;
  const out: Seat[] = [];
  for (let step = 0; !state.result; step += 1) {
    ok(step < LONGEST_GAME, `Seed ${seed}: the game does not end`);
    const { seat } = state.awaiting;
    ok(!out.includes(seat), `Seed ${seed}: a seat that is out was asked “${state.awaiting.prompt}”`);
    const runsOut = seat < scenario.roles.length && step >= (out.length === 0 ? first : second);
    if (runsOut) out.push(seat);
    dice = new SeededDice(seed, dice.position);
    const advance = runsOut
      ? rules.diceDown(state, seat, dice)
      : rules.submit(state, seat, randomBot(rules, state, rules.decision(state), random), dice);
    if (out.length > 0) checkAdvance(state, advance, dice);
    const offending = out.flatMap((each) => [...offences(each, state, advance, hasBegun, runsOut)]);
    deepStrictEqual(offending, [], `Seed ${seed}: ${offending}`);
    ok(out.length < 2 || advance.state.result, `Seed ${seed}: both are out, and the game goes on`);
    hasBegun ||= advance.events.some(({ round }) => round > 0);
    ({ state } = advance);
  }
  return state;
}
