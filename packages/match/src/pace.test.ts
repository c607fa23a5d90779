import { expect, test } from 'vitest';
import { fastForward } from './pace.ts';
import { concede } from './play.ts';
import { askRematch } from './rematch.ts';
import { ROLL } from './testing/dash.ts';
import { accepted, context, create, played, started } from './testing/matches.ts';
import { wakeTime } from './waking.ts';

const botToMove = (paceMs: number) => played(create({ seats: ['human', 'random'], paceMs }).match, ROLL);
const switched = (match, on: boolean) => accepted(fastForward(match, 0, on)).match;

test('fast-forward cuts the wait in hand short, until it is switched off', () => {
  const fast = switched(botToMove(900), true);
  expect(wakeTime(fast)).toBe(context.time + 60);
  expect(wakeTime(switched(fast, false))).toBe(context.time + 900);
});

test('it never slows a game down', () => {
  expect(wakeTime(switched(botToMove(20), true))).toBe(context.time + 20);
});

test('it is refused against a person, or a seat that is open to one', () => {
  expect(fastForward(started().match, 0, true).refusal.text).toMatch(/person/);
  expect(fastForward(create().match, 0, true).refusal.text).toMatch(/person/);
});

test('a rematch starts at the ordinary pace', () => {
  const over = accepted(concede(switched(botToMove(900), true), 0, context)).match;
  expect(accepted(askRematch(over, 0, '', context)).sequel.match.lobby.fastForward).toBe(false);
});
