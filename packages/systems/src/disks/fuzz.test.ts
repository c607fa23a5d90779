import { produce } from 'immer';
import { describe, expect, test } from 'vitest';
import { fuzzGame } from '../testing/fuzz.ts';
import { disks } from './system.ts';
import { audit, momentsOf, problemsIn } from './testing/audit/index.ts';
import {
  CAMP,
  DEAD,
  dead,
  flip,
  flipsEast,
  ghostCreek,
  gun,
  HAUNT,
  hits,
  newGame,
  pointAt,
  profile,
  ravensReturn,
  recruit,
  shoot,
  TOWN,
} from './testing/index.ts';

test.each(disks.scenarios)('a random game of $name keeps every promise to its end', (scenario) => {
  expect(fuzzGame(disks, scenario, 1, audit).stage).toBe('Game over');
});

describe('the audit', () => {
  const ANN = [3, 8];
  const attackers = {
    ann: { at: ANN, card: 'K', shootin: gun({ silver: 1 }) },
    abe: { at: [3, 12], card: 'Q' },
    six: { cost: 6 },
  };
  const defenders = { dan: [9, 8], dot: { at: TOWN.hotel, card: 'J' } };

  function played(game, command, ...faces) {
    const before = game.state;
    const { state: after, events } = game.play(command, ...faces);
    return { before, events, after, moments: momentsOf({ before, events }) };
  }

  const town = () => ghostCreek({ attackers, defenders });
  const walk = () => played(town(), flip(...flipsEast(ANN, 2)));
  const pin = () => played(town(), flip(...flipsEast(ANN, 3)));
  const shot = () => played(town(), shoot('dan'), hits(1, 4));
  const wait = () => played(town(), 'wait');
  const take = () => played(ghostCreek({ attackers: { ann: TOWN.bank, six: { cost: 6 } } }), 'go-on');
  const buy = () =>
    played(
      ghostCreek({ attackers: { ann: ANN, six: { cost: 6 } }, defenders: { dan: {} } }),
      recruit('six', TOWN.camp),
    );
  const arrive = () => played(ghostCreek({ attackers: { ann: ANN }, defenders: { dan: {} } }), 'go-on', DEAD);
  const search = () =>
    played(ravensReturn({ attackers: { ann: HAUNT.south }, markers: { east: 5 } }), 'go-on', dead(1));
  const summon = () =>
    played(ravensReturn({ attackers: { ann: { at: ANN, card: 'A' } }, raven: { card: '5' } }), 'go-on');

  const deploy = () =>
    played(newGame('ghost-creek', [[profile('Ann')], [profile('Dan')]]), 'strength:50', DEAD);

  /** Changes the state at the end, or on one side of every event. */
  const atEnd = (change) => (step) => change(step.after);
  const atStart = (change) => (step) => change(step.before);
  const each = (side, change) => (step) => {
    for (const moment of step.moments) change(moment[side]);
  };
  const set = (id, changes) => (state) => Object.assign(state.pieces[id], changes);
  const put = (id, spot) => set(id, { at: spot && pointAt(spot) });
  const stat = (id, changes) => (state) => Object.assign(state.pieces[id].profile, changes);
  const has = (changes) => (state) => Object.assign(state, changes);

  test('it finds nothing wrong with honest play', () => {
    expect(
      [walk, pin, shot, wait, take, buy, arrive, search, summon, deploy].flatMap((play) => audit(play())),
    ).toEqual([]);
  });

  test.each([
    ['ann is off the table', walk, atEnd(put('ann', [0.8, 8]))],
    ['ann overlaps a friend', walk, atEnd(put('ann', [3, 10.3]))],
    ['ann overlaps Raven', summon, atEnd(put('ann', [16.3, 18]))],
    ['ann pins what it does not lie on', walk, atEnd(set('ann', { pins: 'dan' }))],
    ['ann should pin dan', pin, atEnd(set('ann', { pins: null }))],
    ['ann made too many flips', walk, each('was', stat('ann', { pace: 1 }))],
    ['ann made a flip that was not its own width', walk, each('was', set('ann', { radius: 2000 }))],
    ['ann did not stop', walk, each('was', put('dan', [4.75, 7]))],
    ['abe moved without cause', walk, each('now', put('abe', [3, 14]))],
    ['ann moved without cause', walk, each('was', set('ann', { booted: true }))],
    ['six appeared without cause', walk, each('now', put('six', TOWN.camp))],
    ['dan appeared without cause', arrive, each('was', (state) => Object.assign(state.control, { bank: 0 }))],
    ['whirlwind-1 appeared without cause', summon, each('was', has({ acting: 'ann' }))],
    ['dan vanished', walk, each('now', put('dan', null))],
    ['dan came back', walk, each('was', set('dan', { dead: true }))],
    ['dan should be dead', walk, each('now', set('dan', { damage: 3 }))],
    ['seat 0 holds a card twice', walk, atEnd(set('abe', { card: 'K' }))],
    ['Raven has no card', summon, atEnd(set('raven', { card: null }))],
    ['abe booted out of order', wait, each('was', set('dot', { card: 'K' }))],
    ['ann never booted', walk, each('now', has({ phase: 'Brawl' }))],
    ['dan may boot twice', walk, each('now', set('dan', { booted: false }))],
    ['ann may not shoot dan', shot, each('was', stat('ann', { shootin: gun({ range: 4 }) }))],
    ['ann may not shoot dan', shot, each('was', set('abe', { pins: 'dan' }))],
    ['ann threw the wrong bullets', shot, each('was', set('ann', { spells: ['curse'] }))],
    ['more damage was done than the coins show', shot, atEnd(set('dan', { damage: 2 }))],
    ['abe healed without cause', walk, atStart(set('abe', { damage: 1 }))],
    ['Raven should take 6 damage', search, atEnd(set('raven', { damage: 1 }))],
    ['the attacker overspent', buy, atEnd(stat('six', { cost: 11 }))],
    [
      'the attacker should have 12 to spend',
      take,
      atEnd((state) => Object.assign(state.agenda[0].args, { points: 13 })),
    ],
    ['the defender overspent', buy, atEnd(stat('dan', { cost: 11 }))],
    ['the defender overspent', arrive, atStart(has({ agenda: [] }))],
    [
      'hotel changed hands without cause',
      walk,
      each('now', (state) => Object.assign(state.control, { hotel: 0 })),
    ],
    [
      'bank should have changed hands',
      take,
      each('now', (state) => Object.assign(state.control, { bank: 1 })),
    ],
    ['east cannot have 6 markers', search, each('now', has({ markers: { east: 6 } }))],
    ['east cannot have 0 markers', search, each('now', has({ markers: {} }))],
    [`${CAMP} cannot have 1 markers`, search, each('now', has({ markers: { [CAMP]: 1 } }))],
    ['the score should be 6–14', take, atEnd(has({ ledger: [] }))],
    ['the score should be 6–44', search, atEnd(has({ ledger: [] }))],
    ['the garrison is the wrong one', deploy, atEnd(put('d1', null))],
    ['dan was paid for, and never came', arrive, atEnd(put('dan', null))],
    ['the stand-off is miscounted', walk, each('now', has({ progressTurn: 1 }))],
    ['the stand-off is miscounted', take, each('now', has({ progressTurn: undefined }))],
    ['the game ended at the wrong time', walk, atEnd(has({ result: { winner: 1 } }))],
    ['the game ended at the wrong time', walk, atEnd(has({ turn: 11 }))],
    ['the wrong side won', walk, atEnd(has({ turn: 10, result: { winner: 0 } }))],
  ])('it notices that %s', (problem, play, corrupt) => {
    const step = produce(play(), (draft) => {
      corrupt(draft);
    });
    expect(problemsIn(step)).toContain(problem);
  });
});
