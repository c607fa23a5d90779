import { expect, test } from 'vitest';
import { disksRules } from '../rules.ts';
import { dynamite, flip, gun, openGround, ravensReturn, shoot, southOf, terrain } from '../testing/index.ts';

const MOST_COINS = 7;

/** Plays a command out on every way that the coins can fall, and tallies what becomes of a unit. */
function bruteForce(game, command, id) {
  const chances = { Killed: 0, Wounded: 0, Unhurt: 0 };
  for (let falls = 0; falls < 2 ** MOST_COINS; falls += 1) {
    const dice = { position: 0, roll: () => 1 + ((falls >> dice.position++) & 1) };
    const { dead, damage } = disksRules.submit(game.state, game.awaited, command, dice).state.pieces[id];
    expect(dice.position).toBeLessThanOrEqual(MOST_COINS);
    const fate = dead ? 'Killed' : damage > game.pieces[id].damage ? 'Wounded' : 'Unhurt';
    chances[fate] += 1 / 2 ** MOST_COINS;
  }
  return Object.entries(chances).map(([label, chance]) => ({ label, chance: expect.closeTo(chance, 12) }));
}

const ANN = [14, 18];
const shootin = gun({ brass: 3, silver: 2 });
const position = (ann, dan = {}, spec = {}) => ({
  attackers: { ann: { at: ANN, card: 'Q', shootin, ...ann } },
  defenders: { dan: { at: [14, 14], vitality: 5, ...dan } },
  ...spec,
});
const duel = (...args) => openGround(position(...args));

test.each([
  ['a plain shot', duel({}), shoot('dan')],
  [
    'a shot at a wounded unit in cover',
    duel({}, { damage: 2 }, { deeds: [terrain('corral', [14, 14], 'soft')] }),
    shoot('dan'),
  ],
  [
    'a cursed shot on the move',
    duel({ spells: ['curse'] }, { damage: 1 }).play(flip(southOf(ANN))),
    shoot('dan'),
  ],
  ['a gadget', duel({ shootin: { ...shootin, gun: 'gadget' } }), shoot('dan')],
  ['a shot at a Tick', ravensReturn(position({}, { kind: 'prairie-tick' })), shoot('dan')],
  ['a shot at Raven', ravensReturn(position({}, {}, { raven: { damage: 47 } })), shoot('raven')],
  ['Dynamite', duel({ ability: 'dynamite' }, { damage: 3 }), dynamite('dan')],
  ['cursed Dynamite', duel({ ability: 'dynamite', spells: ['curse'] }), dynamite('dan')],
  ['a Quickdraw', duel({}, { card: 'K' }).goOn(), { offer: 'quickdraw' }],
  ['holding fire', duel({}, { card: 'K' }).goOn(), { offer: 'hold' }],
])('the odds of %s are those of every way that the coins can fall', (_, game, command) => {
  const [{ piece, outcomes }] = game.forecast(command).odds;
  expect(outcomes).toEqual(bruteForce(game, command, piece));
});

test('the odds of a brawl with a spirit count 3 for each of its dead jokers', () => {
  const game = ravensReturn(position({ vitality: 5 }, { at: southOf(ANN, 1) }));
  const { odds, notes } = game.forecast(flip(southOf(ANN)));
  expect(odds[1].outcomes.map(({ chance }) => chance)).toEqual([0.25, 0.5, 0.25]);
  expect(notes).toContain('Each dead joker of Dan’s is 3 damage');
});
