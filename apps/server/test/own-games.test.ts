import { dash, PASS, PLANT, ROLL } from '@sandtable/match/testing';
import { patrol } from '@sandtable/match/testing/patrol';
import { expect, test } from 'vitest';
import { claimed, enter, gameBetween, hostGame, rematchAfter, secretOn } from './testing/own-games.ts';
import { eventually, secretIn, Venue } from './testing/venue.ts';
import { Visitor } from './testing/visitor.ts';

const AN_HOUR = 3_600_000;

async function twoPlayers(options = {}) {
  const venue = await Venue.open(options);
  return { venue, ann: new Visitor(venue.url), bob: await Visitor.script(venue.url) };
}

const idsOf = async (player, query = '') => (await player.ok(`me/games${query}`)).map(({ id }) => id);

test('a game belongs to the players who create and join it, and to nobody else', async () => {
  const { venue, ann, bob } = await twoPlayers();
  expect((await ann.call('me/games')).status).toBe(401);
  const { id, invitation } = await hostGame(ann, { name: 'Ann' });
  expect(await ann.ok('me/games')).toMatchObject([{ id, status: 'waiting', yourTurn: false, seats: [0] }]);
  await bob.ok(`games/${id}/join`, { invitation, name: 'Bob' });

  const sides = [{ name: 'Ann' }, { name: 'Bob' }];
  expect(await ann.ok('me/games')).toMatchObject([{ id, status: 'playing', yourTurn: true, sides }]);
  expect(await bob.ok('me/games')).toMatchObject([{ id, status: 'playing', yourTurn: false, seats: [1] }]);
  const stranger = await Visitor.player(venue.url);
  expect([await idsOf(stranger), await secretOn(stranger, id)]).toEqual([[], undefined]);
  expect(await claimed(stranger, id, invitation)).toBe('refused');
});

test('a script with no key plays as before, and no player is made for it', async () => {
  const venue = await Venue.open();
  const script = new Visitor(venue.url, {});
  const { id } = await gameBetween(script, script);
  expect([await secretOn(script, id), venue.sql('SELECT * FROM players')]).toEqual([undefined, []]);
});

test('the list follows the move, the score, a request and a pause, with no write but the revision', async () => {
  const { venue, ann, bob } = await twoPlayers();
  const { id, secrets } = await gameBetween(ann, bob, { clockMinutes: 60 });
  const [first, second] = [await enter(ann, id, secrets[0]), await enter(bob, id, secrets[1])];
  const both = async () => [(await ann.ok('me/games'))[0], (await bob.ok('me/games'))[0]];
  const turns = async () => (await both()).map(({ yourTurn }) => yourTurn);
  const questions = async () => (await both()).map(({ question }) => question?.kind);

  venue.sql('UPDATE summaries SET public_at = 1');
  await first.ask({ type: 'command', command: PASS });
  expect(await turns()).toEqual([false, true]);
  await first.ask({ type: 'undo' });
  expect(await turns()).toEqual([true, false]);
  await first.ask({ type: 'command', command: ROLL });
  const { score, stage } = await first.summary();
  expect((await both())[1]).toMatchObject({ score, stage, yourTurn: true });
  expect(venue.sql('SELECT public_at FROM summaries')).toEqual([{ public_at: 1 }]);

  await second.ask({ type: 'propose', request: { kind: 'draw' } });
  expect(await questions()).toEqual(['proposal', undefined]);
  await second.ask({ type: 'command', command: PLANT });
  expect(await questions()).toEqual([undefined, undefined]);
  await second.ask({ type: 'propose', request: { kind: 'pause' } });
  await first.ask({ type: 'answer', proposal: (await first.summary()).match.proposal.id, agrees: true });
  expect(await turns()).toEqual([false, false]);
});

test('only a running clock in days gives a game a deadline', async () => {
  const { ann, bob } = await twoPlayers();
  const deadlineIn = async (id) => {
    const { deadline, activeAt } = (await bob.ok('me/games')).find((game) => game.id === id);
    return deadline && (deadline - activeAt) / AN_HOUR;
  };
  const { id, secrets } = await gameBetween(ann, bob, { clockDays: 2 });
  expect(await deadlineIn(id)).toBe(48);
  await (await enter(ann, id, secrets[0])).ask({ type: 'concede' });
  expect(await deadlineIn(id)).toBeUndefined();
  expect(await deadlineIn((await gameBetween(ann, bob, { clockMinutes: 30 })).id)).toBeUndefined();
});

test('results are tallied, and a rematch is each player’s with the seats swapped', async () => {
  const { ann, bob } = await twoPlayers();
  const { id, secrets } = await gameBetween(ann, bob);
  const seats = [await enter(ann, id, secrets[0]), await enter(bob, id, secrets[1])];
  await seats[0].ask({ type: 'concede' });
  await seats[0].ask({ type: 'rematch' });
  expect(await bob.ok('me/games')).toMatchObject([{ result: 'won', question: { kind: 'rematch' } }]);
  await seats[1].ask({ type: 'rematch' });
  const { rematch } = (await seats[0].summary()).match;
  expect(await ann.ok('me/games')).toMatchObject([
    { id: rematch, seats: [1], yourTurn: false },
    { id, seats: [0], status: 'finished', winner: 1, result: 'lost', score: [0, 0] },
  ]);

  const again = [
    await enter(ann, rematch, await secretOn(ann, rematch)),
    await enter(bob, rematch, secrets[1]),
  ];
  await again[1].ask({ type: 'propose', request: { kind: 'draw' } });
  await again[0].ask({
    type: 'answer',
    proposal: (await again[0].summary()).match.proposal.id,
    agrees: true,
  });
  expect(await ann.ok('me/results')).toEqual({ won: 0, lost: 1, drawn: 1 });
  expect(await bob.ok('me/results')).toEqual({ won: 1, lost: 0, drawn: 1 });
});

test('your move comes first, and the list is paged', async () => {
  const { ann, bob } = await twoPlayers();
  const ended = await gameBetween(ann, bob);
  const yours = await gameBetween(ann, bob);
  const theirs = await gameBetween(bob, ann);
  const lobby = await hostGame(ann);
  await (await enter(ann, ended.id, ended.secrets[0])).ask({ type: 'concede' });
  expect(await idsOf(ann)).toEqual([yours.id, theirs.id, lobby.id, ended.id]);
  expect(await idsOf(ann, '?offset=1&limit=2')).toEqual([theirs.id, lobby.id]);
  expect(await idsOf(ann, '?finished=true')).toEqual([ended.id]);
  expect(await idsOf(ann, '?finished=false&offset=2')).toEqual([lobby.id]);
  for (const query of ['limit=201', 'limit=0', 'offset=-1', 'offset=1e30', 'finished=perhaps'])
    expect([query, (await ann.call(`me/games?${query}`)).status]).toEqual([query, 400]);
});

test('a solo game is listed, and so is a game in which one player has both seats, which has no result', async () => {
  const { ann } = await twoPlayers({ systems: [dash, patrol] });
  const solo = await hostGame(ann, { scenario: 'night-watch', paceMs: AN_HOUR });
  const { id, secrets } = await gameBetween(ann, ann);
  expect((await ann.ok(`games/${id}/secrets`, {})).seats.map(({ seat }) => seat)).toEqual([0, 1]);
  await (await enter(ann, id, secrets[0])).ask({ type: 'concede' });
  const games = await ann.ok('me/games');
  expect(games).toMatchObject([
    { id: solo.id, seats: [0] },
    { id, seats: [0, 1], winner: 1 },
  ]);
  expect([games[1].result, await ann.ok('me/results')]).toEqual([undefined, { won: 0, lost: 0, drawn: 0 }]);
});

test('an applicant has the game once they are accepted, and not once they have withdrawn', async () => {
  const { ann, bob } = await twoPlayers({ systems: [{ ...dash, readForce: (file) => file }] });
  const { id, secret, invitation } = await hostGame(ann);
  const apply = () => bob.ok(`games/${id}/join`, { invitation, force: { id: 'own', name: 'Own' } });
  await apply();
  expect(await ann.ok('me/games')).toMatchObject([{ question: { kind: 'applicant' } }]);
  expect(await bob.ok('me/games')).toMatchObject([{ role: 'applicant', seats: [], status: 'waiting' }]);
  const { applicant } = await bob.ok(`games/${id}/secrets`, {});
  expect(await bob.ok(`games/${id}/application`, { secret: applicant })).toEqual({ status: 'waiting' });
  await bob.ok(`games/${id}/application`, { secret: applicant, withdraw: true });
  expect(await idsOf(bob)).toEqual([]);

  await apply();
  const host = await enter(ann, id, secret);
  await host.ask({ type: 'admit', applicant: (await host.summary()).match.applicant, agrees: true });
  expect(await bob.ok('me/games')).toMatchObject([{ role: 'player', seats: [1], status: 'playing' }]);
});

test('the host of a delayed game of bots learns nothing of it until its end has aired', async () => {
  const { venue, ann } = await twoPlayers();
  const { id } = await hostGame(ann, { seats: ['random', 'random'], paceMs: 20, delaySeconds: 600 });
  const atFirst = await ann.ok('me/games');
  expect(atFirst).toMatchObject([{ id, role: 'host', status: 'playing' }]);
  await eventually(() => expect(venue.sql('SELECT status FROM summaries')).toEqual([{ status: 'finished' }]));
  expect(await ann.ok('me/games')).toEqual(atFirst);
  expect(await idsOf(ann, '?finished=true')).toEqual([]);
  const { host } = await ann.ok(`games/${id}/secrets`, {});
  expect((await ann.call(`games/${id}/summary`, { secret: host })).status).toBe(403);
  await ann.ok(`games/${id}/audience`, { secret: host, chat: false });

  venue.sql('UPDATE summaries SET public_at = public_at - 600000');
  expect(await ann.ok('me/games')).toMatchObject([{ status: 'finished', winner: expect.any(Number) }]);
});

test('a game that cannot be stored gives nobody a seat, and a removed one leaves nothing', async () => {
  const { venue, ann, bob } = await twoPlayers();
  const { id, secret, invitation } = await hostGame(ann);
  venue.sql(`CREATE TRIGGER refuse BEFORE INSERT ON seat_owners BEGIN SELECT raise(ABORT, 'no'); END`);
  expect((await bob.call(`games/${id}/join`, { invitation })).status).toBe(503);
  expect(await ann.ok('me/games')).toMatchObject([{ status: 'waiting' }]);
  await ann.ok(`games/${id}/remove`, { secret });
  for (const table of ['summaries', 'seat_owners', 'device_secrets'])
    expect([table, venue.sql(`SELECT * FROM ${table}`)]).toEqual([table, []]);
});

test('claiming a game from before summaries lists it rightly, with the rematches that its browser never saw', async () => {
  const { venue, ann } = await twoPlayers();
  const script = new Visitor(venue.url, {});
  const { id, secrets } = await gameBetween(script, script);
  const rematch = await rematchAfter([
    await enter(script, id, secrets[0]),
    await enter(script, id, secrets[1]),
  ]);
  const lobby = await script.ok('games', { scenario: 'sprint' });
  venue.sql('DELETE FROM summaries');
  venue.sql('UPDATE revisions SET awaited = NULL, progress = NULL');
  venue.sql(`INSERT INTO games (id, format, lobby, created_at) VALUES ('damaged', 2, '{', 0)`);

  const useless = [
    { game: id, secret: 'a guess' },
    { game: 'gone', secret: secrets[1] },
    { game: 'damaged', secret: secrets[1] },
  ];
  expect(await ann.ok('me/seats', { seats: useless })).toEqual({
    player: null,
    statuses: ['refused', 'missing', 'failed'],
  });
  const seats = [
    { game: id, secret: secrets[1] },
    { game: lobby.id, secret: secretIn(lobby.links.seat) },
  ];
  for (let time = 0; time < 2; time += 1)
    expect((await ann.ok('me/seats', { seats })).statuses).toEqual(['owned', 'owned']);
  expect(await ann.ok('me/games')).toMatchObject([
    { id: rematch, status: 'playing', yourTurn: true, stage: 'Running' },
    { id: lobby.id, status: 'waiting' },
    { id, result: 'won' },
  ]);
  expect((await script.call('me/seats', { seats })).status).toBe(401);
  expect((await ann.call('me/seats', { seats: Array(21).fill(seats[0]) })).status).toBe(400);
});
