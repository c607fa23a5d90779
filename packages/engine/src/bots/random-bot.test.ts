import { expect, test } from 'vitest';
import { startToy } from '../testing/toy.ts';
import { randomBot } from './random-bot.ts';

/** The commands that the bot gives as its randomness sweeps evenly from 0 to 1. */
function commands({ rules, state }, decision = rules.decision(state)) {
  return Array.from({ length: 100 }, (_, step) =>
    randomBot(rules, state, decision, () => (step + 0.5) / 100),
  );
}

test('it gives only legal commands, and tries every offer that is available', () => {
  const game = startToy();
  const given = commands(game);
  expect(given.filter((command) => game.rules.preview(game.state, command).refusal)).toEqual([]);
  expect(new Set(given.map(({ offer }) => offer))).toEqual(new Set(['roll', 'tick', 'walk']));
});

test('it takes up a rule in proportion to its appetite', () => {
  const given = commands(startToy(undefined, { roll: 8 }));
  expect(given.filter(({ offer }) => offer === 'roll')).toHaveLength(80);
});

test('it falls back when nothing that it tries is legal', () => {
  const game = startToy();
  const decision = game.rules.decision(game.state);
  const offers = decision.offers.map((offer) => ({ ...offer, check: () => ({ rule: 'toy', text: 'No' }) }));
  const fallback = { offer: 'last-resort' };
  expect(new Set(commands(game, { ...decision, offers, fallback }))).toEqual(new Set([fallback]));
});
