import fc from 'fast-check';
import { expect, test } from 'vitest';
import { currentGame } from './current-game.ts';

const MINUTE = 60_000;

interface Story {
  begins: number;
  moves?: number[];
  ends?: number;
  delay?: number;
  isSlow?: boolean;
}

/** What is on air at a minute, from what the database would then hold. */
function shownAt(minute: number, stories: Record<string, Story>, pin?: [string, number]) {
  const sittings = Object.entries(stories)
    .filter(([, { begins }]) => begins <= minute)
    .map(([game, { begins, moves = [], ends = Infinity, delay = 0, isSlow = false }]) => {
      const moved = ends > minute ? moves.findLast((move) => move <= minute) : undefined;
      return {
        game,
        isSlow,
        delayMs: delay * MINUTE,
        begunAt: begins * MINUTE,
        movedAt: moved === undefined ? null : moved * MINUTE,
        endedAt: ends <= minute ? ends * MINUTE : null,
      };
    });
  return currentGame(sittings, pin ? { game: pin[0], airsAt: pin[1] * MINUTE } : null, minute * MINUTE).game;
}

test('it follows the player’s moves among slow games, but stays at a live one', () => {
  const stories = {
    first: { begins: 0, moves: [10, 105, 200], isSlow: true },
    second: { begins: 1, moves: [20], isSlow: true },
    live: { begins: 100, moves: [101, 110], ends: 120 },
  };
  expect([5, 10, 20, 100, 106, 121, 200].map((minute) => shownAt(minute, stories))).toEqual([
    'second',
    'first',
    'second',
    'live',
    'live',
    'live',
    'first',
  ]);
});

test('a result lingers before the next game, and is not followed by an abandoned one', () => {
  const stories = { abandoned: { begins: 0 }, played: { begins: 10, ends: 20 } };
  expect([79, 81].map((minute) => shownAt(minute, stories))).toEqual(['played', null]);
  const withRematch = { ...stories, rematch: { begins: 20.05 } };
  expect([20.1, 20.25].map((minute) => shownAt(minute, withRematch))).toEqual(['played', 'rematch']);
});

test('a pin holds until its game’s result has lingered', () => {
  const stories = { pinned: { begins: 0, ends: 50 }, other: { begins: 10, moves: [49] } };
  expect([30, 50.1, 51].map((minute) => shownAt(minute, stories, ['pinned', 20]))).toEqual([
    'pinned',
    'pinned',
    'other',
  ]);
});

test('what is on air never depends on an end that has yet to air, and no game is shown before it has', () => {
  const story = fc
    .record({
      begins: fc.nat(60),
      lasts: fc.nat(40),
      moved: fc.nat(40),
      delay: fc.constantFrom(0, 5, 15),
      isSlow: fc.boolean(),
    })
    .map(({ lasts, moved, ...rest }) => ({
      ...rest,
      ends: rest.begins + lasts,
      moves: [rest.begins + moved],
    }));
  fc.assert(
    fc.property(fc.array(story, { minLength: 1, maxLength: 4 }), fc.nat(100), (list, minute) => {
      const stories = { ...list };
      const shown = shownAt(minute, stories);
      if (shown) expect(stories[shown].begins + stories[shown].delay).toBeLessThanOrEqual(minute);
      const unended = list.map((each) =>
        each.ends + each.delay > minute ? { ...each, ends: Infinity } : each,
      );
      expect(shownAt(minute, { ...unended })).toBe(shown);
    }),
    { seed: 26, numRuns: 3000 },
  );
});
