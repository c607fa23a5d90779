import { randomBot } from '@sandtable/engine';
import { describe, expect, test, vi } from 'vitest';
import { seatOf, statusOf } from './match.ts';
import { createMatch } from './new-match.ts';
import { submit } from './play.ts';
import { askRematch } from './rematch.ts';
import { simulate } from './simulate.ts';
import { accepted, context as dashContext } from './testing/matches.ts';
import { PACES_A_TURN, patrol, SNEAK, TURNS, WAIT } from './testing/patrol.ts';
import { wake, wakeTime } from './waking.ts';

const [scenario] = patrol.scenarios;
const context = { ...dashContext, system: patrol };
const create = (plan = {}, changes = {}) => accepted(createMatch(scenario, plan, { ...context, ...changes }));
const give = (match, command) => accepted(submit(match, 0, match.play.revision, command, context)).match;
const forcesOf = ({ lobby }) => lobby.chairs.map(({ force }) => force.id);
const kindsOf = ({ lobby }) => lobby.chairs.map(({ occupant }) => occupant.kind);

describe('a new solo game', () => {
  test('starts at once against the table, with no invitation', () => {
    const { match, secrets } = create();
    expect(statusOf(match)).toBe('playing');
    expect(kindsOf(match)).toEqual(['human', 'table']);
    expect(seatOf(match, secrets.seat)).toBe(0);
    expect([secrets.invitation, match.lobby.invitation]).toEqual([undefined, null]);
  });

  test('can seat a bot, and then gives out only the host’s secret', () => {
    const { match, secrets } = create({ seats: ['random'] });
    expect(kindsOf(match)).toEqual(['bot', 'table']);
    expect(secrets).toEqual({ host: expect.any(String) });
  });

  test('gives the table a force of its own side, at random unless one is named', () => {
    expect(forcesOf(create({}, { random: () => 0 }).match)).toEqual(['cats', 'dogs']);
    expect(forcesOf(create().match)).toEqual(['cats', 'geese']);
    expect(forcesOf(create({ force: 'foxes', rival: 'dogs' }).match)).toEqual(['foxes', 'dogs']);
  });

  test.each([
    [{ seats: ['human', 'random'] }, /^Night Watch is for one player/],
    [{ seats: ['table'] }, /no kind of player “table”/],
    [{ force: 'dogs' }, /“dogs” is for the other side. Choose from: cats, foxes$/],
    [{ rival: 'cats' }, /“cats” is for the other side. Choose from: dogs, geese$/],
    [{ rival: 'owls' }, /no force “owls”. Choose from: dogs, geese$/],
  ])('is refused for %j', (plan, text) => {
    expect(createMatch(scenario, plan, context).refusal.text).toMatch(text);
  });
});

describe('the table', () => {
  test('takes one step at each waking, until the player has a decision', () => {
    let match = give(create({ paceMs: 250 }).match, WAIT);
    for (let step = 1; step <= PACES_A_TURN; step += 1) {
      expect(wakeTime(match)).toBe(match.play.time + 250);
      match = accepted(wake(match, { ...context, time: wakeTime(match) })).match;
      expect(match.play.state.ledger).toHaveLength(step);
    }
    expect(wakeTime(match)).toBeNull();
    expect(match.play.undoable).toEqual([]);
  });

  test('cannot be stepped by the player', () => {
    const match = give(create().match, WAIT);
    expect(submit(match, 0, match.play.revision, { offer: 'pace' }, context).refusal.text).toBe(
      'It is your opponent’s decision',
    );
  });

  test('always agrees to a rematch, in which each side keeps its seat and force', () => {
    const over = give(create({ force: 'foxes', rival: 'dogs' }).match, SNEAK);
    const { sequel } = accepted(askRematch(over, 0, '', context));
    expect(kindsOf(sequel.match)).toEqual(['human', 'table']);
    expect(forcesOf(sequel.match)).toEqual(['foxes', 'dogs']);
  });
});

describe('a solo simulation', () => {
  const simulation = { system: patrol, scenario, games: 20, seed: '1' };

  test('never consults a second bot, and counts the table’s wins second', () => {
    const second = vi.fn();
    const tally = simulate({ ...simulation, bots: [() => WAIT, second] });
    expect(tally).toMatchObject({ wins: [0, 20], rules: { pace: 20 * TURNS * PACES_A_TURN } });
    expect(second).not.toHaveBeenCalled();
  });

  test('varies each side’s force among its own', () => {
    const start = vi.fn(patrol.rules.start);
    simulate({ ...simulation, bots: [randomBot], system: { ...patrol, rules: { ...patrol.rules, start } } });
    const fielded = (seat) => new Set(start.mock.calls.map(([{ forces }]) => forces[seat].id));
    expect([fielded(0), fielded(1)]).toEqual([new Set(['cats', 'foxes']), new Set(['dogs', 'geese'])]);
  });
});
