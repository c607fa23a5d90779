import { loadSystem } from '@sandtable/systems/catalogue';
import { expect, test } from 'vitest';
import { concede } from './play.ts';
import { EditedTable } from './testing/edited-table.ts';
import { wake } from './waking.ts';
import { fixtureResultOf, worthOf } from './worth.ts';

const [regiments, open] = await Promise.all(['regiments', 'open'].map(loadSystem));

/** Takes every default until play has begun. */
function deployed(system, scenario = system.scenarios[0], plan = {}) {
  const table = new EditedTable(plan, system, scenario);
  while (!table.past.revisions.some(({ events }) => events.some(({ round }) => round)))
    table.play(system.rules.decision(table.state).fallback);
  return table;
}

function destroy(table, piece) {
  return table.agree(0, 'correction', { correction: { kind: 'remove', piece, isCasualty: true } });
}

test.each([
  ['skirmish', 'rating'],
  ['regiments', 'points'],
  ['squads', 'threat'],
])('in %s a casualty counts its %s, and a concession counts the whole force', async (id, cost) => {
  const system = await loadSystem(id);
  const table = deployed(system);
  expect(worthOf(system, table.state).destroyed).toEqual([0, 0]);
  const victim = Object.values(table.state.pieces).find(({ seat, profile }) => seat === 1 && profile);
  const price = victim.profile[cost];
  expect(worthOf(system, destroy(table, victim.id).state).destroyed).toEqual([price, 0]);
  const [first, second] = table.match.lobby.chairs.map(({ force }) => system.points.ofForce(force));
  expect(worthOf(system, table.state, 0).destroyed).toEqual([price, first]);
  expect(worthOf(system, table.state, 1).destroyed).toEqual([second, 0]);
});

test('Push scores its slip after a concession or a loss on time: the bonus, and the routs as they stand', () => {
  const table = deployed(regiments, undefined, { clockMinutes: 1 });
  const [loser, winner] = [table.state.awaiting.seat, 1 - table.state.awaiting.seat];
  const victims = Object.values(table.state.pieces)
    .filter(({ seat, tokens }) => seat === winner && tokens.length === 0)
    .slice(0, 4);
  for (const { id } of victims) destroy(table, id);
  const routed = victims.reduce((total, { profile }) => total + profile.points, 0);
  expect(routed).toBeGreaterThanOrEqual(400);

  const conceded = concede(table.match, loser, table.context).match.play.state;
  const timedOut = wake(table.match, table.wait(60).context).match.play.state;
  for (const { score, destroyed } of [worthOf(regiments, conceded, loser), worthOf(regiments, timedOut)])
    expect([score[winner], score[loser], destroyed[loser]]).toEqual([5, Math.floor(routed / 400), routed]);
});

test('a loss on time gives up every unit, as a concession does', () => {
  const table = deployed(regiments, undefined, { clockMinutes: 1 });
  const loser = table.state.awaiting.seat;
  const { match, revision } = wake(table.match, table.wait(60).context);
  const { ending, destroyed } = fixtureResultOf(regiments, match.play.state, revision.action);
  expect([ending, destroyed[1 - loser]]).toEqual([
    'forfeit',
    regiments.points.ofForce(match.lobby.chairs[loser].force),
  ]);
});

test('at an open table a unit counts once all its models are casualties, and as 1 if it has no points', () => {
  const table = new EditedTable({}, open);
  const base = { shape: 'round', width: 2540 };
  const rifles = {
    name: 'Rifles',
    count: 2,
    base,
    points: 90,
    others: [{ name: 'Sergeant', base, points: 15 }],
  };
  table.edit(
    1,
    { kind: 'add', unit: rifles },
    { kind: 'add', unit: { name: 'Mule', base } },
    { kind: 'score', seat: 1, by: 3 },
  );
  const after = (...pieces) =>
    worthOf(open, table.edit(0, { kind: 'put-away', pieces, as: 'casualty' }).state);
  expect(after('n2.1', 'n2.2')).toEqual({ score: [0, 3], destroyed: [0, 0] });
  expect(after('n2-1.1').destroyed).toEqual([105, 0]);
  expect(after('n3.1').destroyed).toEqual([106, 0]);
  expect([rifles, { name: 'Mule' }].map((unit) => open.points.ofForce({ units: [unit] }))).toEqual([
    105,
    null,
  ]);
});
