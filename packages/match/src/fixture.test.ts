import { expect, test } from 'vitest';
import { AT_THE_TABLE_MS, claim } from './claims.ts';
import { arrive, beginTable, closeTable, createFixture } from './fixture.ts';
import { concede, forcedEnding } from './play.ts';
import { dash } from './testing/dash.ts';
import { accepted, context } from './testing/matches.ts';

function table(terms = {}, bots = []) {
  const [scenario] = dash.scenarios;
  const contestants = [0, 1].map((seat) => ({
    name: `Entrant ${seat}`,
    bot: bots[seat],
    player: bots[seat] ? null : `player-${seat}`,
    force: dash.forces[seat],
  }));
  const fixture = { tournament: 'open', name: 'Open', round: 1, table: 1, deadline: null, airsAt: 0 };
  const order = { id: 'game', fixture, contestants, scenario, layout: scenario.layouts[0], clockMinutes: 0 };
  return accepted(createFixture({ ...order, delaySeconds: 0, public: false, ...terms }, context));
}

function at(time: number) {
  return { ...context, time, arrivedAt: time };
}

function come(match, seat, time = 1000, isOpponentConnected = true) {
  return accepted(arrive(match, { seat, share: `share at ${time}`, isOpponentConnected }, at(time))).match;
}

test('a person who meets a bot begins the game by coming, and has the only seat that is reserved', () => {
  const { match, reservations } = table({ clockMinutes: 5 }, ['random']);
  expect(reservations.map(({ player }) => player)).toEqual(['player-1']);
  expect(match.play).toBeNull();
  expect(come(match, 1).play.revision).toBe(1);
});

test('under a clock in minutes, a tab that was left open starts no clock', () => {
  const later = 1000 + AT_THE_TABLE_MS;
  const left = come(table({ clockMinutes: 5 }).match, 0);
  expect(come(left, 1, later - 1).play).not.toBeNull();
  const waiting = come(left, 1, later);
  expect(waiting.play).toBeNull();

  const { play, lobby } = come(waiting, 0, later + 1);
  expect(play.time).toBe(later + 1);
  expect(lobby.chairs.map(({ share }) => share)).toEqual(['share at 1000', `share at ${later}`]);
  expect(lobby.fixture.arrivals.map(({ time }) => time)).toEqual([1000, later]);
});

test('only the judge can begin a game at a closed table', () => {
  const { match } = accepted(closeTable(come(table().match, 0), context));
  expect(() => come(match, 1)).toThrow('closed');
  const begun = accepted(beginTable(match, context)).match;
  expect([begun.play.revision, begun.lobby.fixture.closedAt]).toEqual([1, undefined]);
});

const MONTH = at(30 * 86_400_000);

test.each([
  ['a concession', {}, (match) => concede(match, 0, context), { winner: 1, ending: 'forfeit' }],
  [
    'a loss on time',
    { clockMinutes: 1 },
    (match) => forcedEnding(match, MONTH),
    { winner: 1, ending: 'forfeit' },
  ],
  ['a claimed win', {}, (match) => claim(match, 1, 1, 'win', MONTH), { winner: 1, ending: 'forfeit' }],
  ['a claimed draw', {}, (match) => claim(match, 1, 1, 'draw', MONTH), { winner: null, ending: 'played' }],
])('%s gives the table its result', (_name, terms, end, result) => {
  const begun = accepted(beginTable(table(terms).match, context));
  expect(begun.tableResult).toBeUndefined();
  expect(accepted(end(begun.match)).tableResult).toMatchObject(result);
});
