import { expect, test } from 'vitest';
import { bareTable, fire, gun, hits, SkirmishGame } from './testing/index.ts';

const shot = fire('ann', 'dan');
const failures = ({ state }) => state.storyFacts.map(({ hasFailedTest }) => hasFailedTest);

function duel(spec = {}) {
  return bareTable({
    attackers: { ann: { at: [10, 12], weapons: [gun({ criticals: { tranquilize: 1 } })], L: 1 } },
    defenders: { dan: { at: [16, 12], health: 1, harm: 2 }, dot: [30, 3] },
    ...spec,
  });
}

const pool = duel().diceFor(shot);
/** One Hit, from the Luck Die. The die that it adds misses, and Tranquilize's tells. */
const DART = [hits(1, pool + 1), 9];
const BULLET = [9, hits(pool - 1, pool - 1)];

test('a game notes that a crew has failed a Test, unless Lucky Break saves it', () => {
  expect(failures(duel().play(shot, hits(0, pool)))).toEqual([true, false]);
  const saved = duel({ ploys: [1, 0] }).play(shot, hits(0, pool));
  expect(failures(saved.play('lucky-break', 9, hits(1, pool - 1)))).toEqual([false, false]);
});

test('a game notes who Incapacitated a model, and whether by Tranquilize', () => {
  expect(duel().play(shot, ...DART).pieces.dan.felled).toEqual({ by: 'ann', isAsleep: true });
  expect(duel().play(shot, ...BULLET).pieces.dan.felled).toEqual({ by: 'ann', isAsleep: false });
});

test('a game that began without these facts plays as it always did', () => {
  const { storyFacts: _storyFacts, ...state } = duel().state;
  for (const faces of [DART, [hits(0, pool)]])
    expect(JSON.stringify(new SkirmishGame({ state }).play(shot, ...faces).events)).not.toMatch(
      /felled|Sleep|storyFacts/,
    );
});
