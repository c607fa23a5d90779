import { dataUrl, png } from '@sandtable/systems/files/testing';
import { expect, test } from 'vitest';
import { skirmish } from '../../../packages/systems/src/skirmish/system.ts';
import { remove, save } from './testing/library.ts';
import { checkOneRoll, crewOf, invite, phaseOf, saveCrew, storyOf } from './testing/stories.ts';
import { eventually, Venue } from './testing/venue.ts';
import { Visitor } from './testing/visitor.ts';

/** Ann's crew `a` has played Bob, and one of them has conceded. With no `faces`, the dice are the server's own. */
async function afterGame({ faces = undefined, conceder = 1 } = {}) {
  const venue = await Venue.open({ systems: [skirmish], storyDice: faces && { roll: () => faces.shift() } });
  const [ann, bob] = [await Visitor.player(venue.url), await Visitor.player(venue.url)];
  const { id, secret, guestSecret, join } = await invite(ann, {
    scenario: 'trapped',
    ...(await saveCrew(ann, 'a')),
  });
  await join(bob);
  const seats = [await venue.sit(id, secret), await venue.sit(id, guestSecret)];
  await seats[conceder].player.concede();
  await eventually(async () => expect(await storyOf(ann, 'a')).toHaveLength(1));

  async function edit(change) {
    const { version, contents } = await crewOf(ann, 'a');
    const draft = { ...contents.draft, ...change(contents.draft) };
    expect((await save(ann, 'force/a', { ...contents, draft }, { replaces: version })).status).toBe(200);
  }
  return { venue, ann, bob, id, secret, seats, edit, phase: phaseOf(ann, 'a') };
}

test('a Story Phase waits after a game, rolls once for answers that come together, and outlasts a restart', async () => {
  const { venue, ann, id, secret, phase } = await afterGame();
  expect(await ann.ok('me/story-phases')).toEqual([
    { key: 'a', name: 'Crew a', prompt: 'After Trapped!, against Dust Drovers.' },
  ]);
  expect((await phase.read()).summary).toMatchObject({ caps: 0, waiting: [id] });
  await checkOneRoll([ann]);
  const before = await phase.read();
  await venue.stop();
  await venue.start();
  expect(await phase.read()).toEqual(before);

  expect((await ann.ok(`games/${id}/story`, { secret })).force.hasPhase).toBe(true);
  expect(await ann.ok('me/story-phases')).toHaveLength(1);
  expect((await phase.take('finish')).step).toBeUndefined();
  expect([
    await ann.ok('me/story-phases'),
    (await ann.ok(`games/${id}/story`, { secret })).force.hasPhase,
  ]).toEqual([[], false]);
});

test('a save that comes while the dice are rolled is kept, and an older one cannot take them back', async () => {
  const faces = [];
  const { venue, ann, phase } = await afterGame({ faces });
  const before = await phase.take('begin', 'home:Glowmire', 'barter');
  const old = await crewOf(ann, 'a');
  faces.shift = () => {
    venue.sql(`update items set version = 'edited', contents = replace(contents, 'Crew a', 'Renamed')`);
    faces.shift = () => 7;
    return 1;
  };
  const after = await phase.take('barter:Glowmire');
  expect([after.name, after.summary.caps]).toEqual(['Renamed', before.summary.caps + 7]);
  expect((await save(ann, 'force/a', old.contents, { replaces: old.version })).status).toBe(409);
  expect(await phase.read()).toEqual(after);
});

test('conceding costs a Story Action, and what cannot be chosen is refused with the reason', async () => {
  const { venue, ann, bob, phase } = await afterGame({ conceder: 0 });
  const { step } = await phase.take('begin', 'home:Glowmire');
  expect(step.prompt).toMatch(/^1 Story Action left/);
  const answers = [
    await phase.send(step.turn, 'recuperate'),
    await phase.send(step.turn, 'friendly'),
    await phase.send(-1, 'finish'),
    await phaseOf(bob, 'a').send(step.turn, 'finish'),
    await phaseOf(new Visitor(venue.url), 'a').send(step.turn, 'finish'),
    await remove(ann, 'force/a').then(() => phase.send(step.turn, 'finish')),
  ];
  expect(answers.map(({ status, body }) => `${status} ${body.error}`)).toEqual([
    '409 No Champion is injured.',
    '409 That is not one of the choices.',
    expect.stringMatching(/^400 .*turn/),
    '404 Your library has no such force with a story.',
    expect.stringMatching(/^401/),
    '409 This force is in the bin. Restore it first.',
  ]);
  expect(await ann.ok('me/story-phases')).toEqual([]);
});

test('a friendly leaves the crew as it was', async () => {
  const { ann, id, secret, phase } = await afterGame();
  const { step, summary } = await phase.take('friendly');
  expect([step, summary]).toMatchObject([undefined, { caps: 0, experience: 0, control: [], waiting: [] }]);
  expect((await ann.ok(`games/${id}/story`, { secret })).force.game).toMatchObject({
    isFriendly: true,
    gains: '',
  });
});

test('a rematch needs no new list accepted after a Story Phase that changed no model', async () => {
  const { seats, phase } = await afterGame({ faces: [1, 1, 1, 1] });
  const { summary } = await phase.take(
    'begin',
    'home:Glowmire',
    'scout',
    'scout:Glowmire',
    'send:8',
    'finish',
  );
  expect(summary.scouting).toMatchObject([{ location: 'Glowmire' }]);
  const [owner, guest] = seats;
  for (const { player } of [guest, owner]) expect(await player.rematch()).toBeNull();
  expect(owner.store.match.value.rematch).toEqual(expect.any(String));
});

test('a rematch fields the crew as its Story Phase has left it, with its pictures, and joins its story', async () => {
  const { venue, ann, bob, id, seats, secret, edit, phase } = await afterGame({ faces: [10, 10] });
  await phase.take('begin', 'home:Glowmire', 'scout', 'scout:Glowmire', 'send:8');
  const picture = dataUrl(png({ width: 3 }));
  await edit(({ models: [boss, ...rest] }) => ({ models: [{ ...boss, picture, health: 0 }, ...rest] }));
  expect((await seats[0].player.rematch()).text).toMatch(/cannot be played.*health/);
  await edit(({ models: [boss, ...rest] }) => ({ models: [{ ...boss, health: 5 }, ...rest] }));
  const [owner, guest] = seats;
  const shown = () => guest.store.match.value.seats[0].rematchForce?.models[0].health;
  // The guest's request was for the old list, so it lapses.
  for (const { player } of [guest, owner, owner]) expect(await player.rematch()).toBeNull();
  await eventually(async () => expect(shown()).toBe(5));
  expect(JSON.stringify(guest.store.match.value)).not.toMatch(/data:/);
  await edit(({ models: [boss, ...rest] }) => ({ models: [{ ...boss, health: 4 }, ...rest] }));
  await guest.player.rematch();
  expect([guest.store.match.value.rematch, shown()]).toEqual([null, 4]);
  expect(guest.store.match.value.seats[0].rematchChanges).toEqual([
    { kind: 'changed', name: 'Trail Boss', details: ['Health 3 → 4'] },
    { kind: 'gone', name: 'Greenhorn', details: [expect.stringMatching(/^Grunt, Rating/)] },
  ]);
  await guest.player.rematch();

  const next = seats[1].store.match.value.rematch;
  const [, crew] = (await bob.ok(`games/${next}/setup`)).fielded;
  expect([crew.models.length, crew.models[0].health, crew.chems]).toEqual([7, 4, []]);
  expect(JSON.stringify(crew)).not.toMatch(/Greenhorn|Glowmire|data:/);
  expect((await bob.fetch(`${venue.url}api/games/${next}/pictures/${crew.pictures[0].image}`)).status).toBe(
    200,
  );

  const again = [await venue.sit(next, secret), await venue.sit(next, `guest-of-${id}`)];
  await again[0].player.concede();
  await eventually(async () => expect(await storyOf(ann, 'a')).toEqual([`${id} won`, `${next} lost`]));
  // Now the game before it has the same picture.
  for (const { player } of again) expect(await player.rematch()).toBeNull();
});
