import { expect, test } from 'vitest';
import { startToy } from '../testing/toy.ts';
import { candidateFor } from './heuristics.ts';
import { EvenDice, tactician } from './tactician.ts';

const ROLL = { offer: 'roll' };
const TICK = { offer: 'tick' };

const heuristics = {
  breadth: 2,
  candidates: () => [candidateFor(2, TICK), candidateFor(1, ROLL)],
  isQuiet: (state) => state.agenda[0].step === 'turn',
  worth: (state) => state.total,
};

function choice(changes = {}, effort = 1, random = () => 0.5) {
  const { rules, state } = startToy();
  return tactician({ ...heuristics, ...changes }, effort)(rules, state, rules.decision(state), random);
}

test('what a candidate leads to counts for more than its priority, which settles ties', () => {
  expect(choice()).toEqual(ROLL);
  expect(choice({ worth: () => 0 })).toEqual(TICK);
});

test('a roll is worth about its average, wherever the dice start', () => {
  const against = (tick) => (state) => (state.trail.length > 0 ? tick : state.total);
  for (const start of [0, 0.2, 0.5, 0.99]) {
    expect(choice({ worth: against(3.2) }, 9, () => start)).toEqual(ROLL);
    expect(choice({ worth: against(3.8) }, 9, () => start)).toEqual(TICK);
  }
});

test('more effort tries more candidates, and no command is worked out that is not tried', () => {
  const untouched = { priority: 0, command: () => expect.unreachable() };
  const candidates = () => [untouched, ...heuristics.candidates()];
  expect(choice({ breadth: 1, candidates })).toEqual(TICK);
  expect(choice({ breadth: 1, candidates }, 4)).toEqual(ROLL);
});

test('a candidate that is not legal takes no other’s place, and with none left it gives the fallback', () => {
  const cheat = candidateFor(9, { offer: 'cheat' });
  expect(choice({ breadth: 1, candidates: () => [cheat, candidateFor(1, TICK)] })).toEqual(TICK);
  expect(choice({ candidates: () => [cheat] })).toEqual(ROLL);
});

test('it answers what comes up on the way to a quiet position, by reflex or else by the fallback', () => {
  const weighed = [];
  const worth = (state) => weighed.push([state.trail.length, state.total > 0]);
  const isQuiet = (state) => state.total > 0;
  choice({ isQuiet, worth });
  expect(weighed[0]).toEqual([2, true]);

  weighed.length = 0;
  choice({ isQuiet, worth, reflex: (state) => (state.trail.length < 4 ? TICK : undefined) });
  expect(weighed[0]).toEqual([4, true]);
});

test('even dice show every face about as often, even in a short run', () => {
  const dice = new EvenDice(0.37);
  const faces = Array.from({ length: 60 }, () => dice.roll(6));
  for (const face of [1, 2, 3, 4, 5, 6]) {
    expect(Math.abs(faces.filter((each) => each === face).length - 10)).toBeLessThanOrEqual(1);
  }
});
