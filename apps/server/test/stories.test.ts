import { expect, test } from 'vitest';
import { skirmish } from '../../../packages/systems/src/skirmish/system.ts';
import { linkSecret } from './testing/devices.ts';
import { remove, save } from './testing/library.ts';
import { CREW, crewOf, invite, saveCrew, storyOf } from './testing/stories.ts';
import { eventually, inStep, Venue } from './testing/venue.ts';
import { Visitor } from './testing/visitor.ts';

const ALL_SETTLED = 'select game from story_credits where due_at is not null';

/** `hooks.add` runs each time that the server is about to add a game to a story. */
async function open() {
  const hooks = { add: () => {} };
  const campaign = await skirmish.stories.loadCampaign();
  const record = (...given) => {
    hooks.add();
    return campaign.record(...given);
  };
  const loadCampaign = async () => ({ ...campaign, record });
  const venue = await Venue.open({
    systems: [{ ...skirmish, stories: { ...skirmish.stories, loadCampaign } }],
  });
  const [ann, bob] = [await Visitor.player(venue.url), await Visitor.player(venue.url)];
  const settled = () => eventually(() => expect(venue.sql(ALL_SETTLED)).toEqual([]));

  async function concede(id: string, secret: string) {
    const loser = await venue.sit(id, secret);
    expect(await loser.player.concede()).toBeNull();
    return loser;
  }

  async function rematch(id: string, secrets: string[]): Promise<string> {
    const players = [await venue.sit(id, secrets[0]), await venue.sit(id, secrets[1])];
    for (const { player } of players) await player.rematch();
    return players[1].store.match.value.rematch;
  }
  return { venue, hooks, ann, bob, settled, concede, rematch };
}

test('a game and its rematch are each added to both crews’ stories, with nobody asking', async () => {
  const { venue, ann, bob, settled, concede, rematch } = await open();
  const { id, secret, guestSecret, join } = await invite(ann, await saveCrew(ann, 'a'));
  await join(bob, await saveCrew(bob, 'b'));
  const host = await venue.sit(id, secret);
  await host.player.admit(host.store.match.value.applicant, true);
  const loser = await concede(id, guestSecret);
  await inStep(loser, host);
  for (const { player } of [host, loser])
    expect([await player.undo(), await player.propose({ kind: 'takeback' })]).not.toContain(null);
  const next = await rematch(id, [secret, guestSecret]);
  await concede(next, secret);
  await settled();
  expect(await storyOf(ann, 'a')).toEqual([`${id} won`, `${next} lost`]);
  expect(await storyOf(bob, 'b')).toEqual([`${id} lost`, `${next} won`]);
});

test('only the force that plays is credited, when the host has changed theirs in the lobby', async () => {
  const { venue, ann, bob, settled, concede } = await open();
  const [first, second] = [await saveCrew(ann, 'first'), await saveCrew(ann, 'second')];
  const [changed, dropped] = [await invite(ann, first), await invite(ann, first)];
  await ann.ok(`games/${changed.id}/choices`, { secret: changed.secret, ...second });
  await (await venue.sit(dropped.id, dropped.secret)).player.choose({ force: skirmish.forces[1].id });
  for (const { id, guestSecret, join } of [changed, dropped]) {
    await join(bob);
    await concede(id, guestSecret);
  }
  await settled();
  expect([await storyOf(ann, 'first'), await storyOf(ann, 'second')]).toEqual([[], [`${changed.id} won`]]);
});

test('a key names nothing in another player’s library, and a seat’s link shows no story', async () => {
  const { ann, bob, settled, concede } = await open();
  const brought = await saveCrew(ann, 'a');
  const [bobs, anns] = [await invite(bob, brought), await invite(ann, brought)];
  for (const { id, guestSecret, join } of [bobs, anns]) {
    await join(bob);
    await concede(id, guestSecret);
  }
  await settled();
  expect(await storyOf(ann, 'a')).toEqual([`${anns.id} won`]);
  const standing = (asker) => asker.ok(`games/${anns.id}/story`, { secret: anns.secret });
  expect((await standing(ann)).force).toMatchObject({ key: 'a', name: 'Crew a', game: {} });
  expect(await standing(bob)).toEqual({ canKeep: false, isDue: false });

  const adopt = (secret, key) => bob.call(`games/${anns.id}/story`, { secret, savedForce: { key } });
  await saveCrew(bob, 'b');
  expect([(await adopt(anns.guestSecret, 'a')).status, (await adopt(anns.secret, 'b')).status]).toEqual([
    404, 409,
  ]);
  expect(await storyOf(bob, 'b')).toEqual([]);
});

test('a credit that a crash left is made after it, and never again, even if its line is deleted', async () => {
  const { venue, hooks, ann, bob, settled, concede } = await open();
  const { id, secret, guestSecret, join } = await invite(ann, await saveCrew(ann, 'a'));
  await join(bob);
  hooks.add = () => expect.unreachable();
  await concede(id, guestSecret);
  expect(await ann.ok(`games/${id}/story`, { secret })).toMatchObject({ isDue: true });
  await venue.stop();
  hooks.add = () => {};
  venue.sql('update story_credits set due_at = 0');
  await venue.start();
  await settled();
  expect(await storyOf(ann, 'a')).toEqual([`${id} won`]);

  const { version } = await crewOf(ann, 'a');
  await save(ann, 'force/a', { system: 'skirmish', draft: CREW }, { replaces: version });
  await ann.ok(`games/${id}/story`, { secret, savedForce: { key: 'a' } });
  expect(await storyOf(ann, 'a')).toEqual([]);
});

test('a save that comes in the middle of a credit is kept, and so is the credit', async () => {
  const { venue, hooks, ann, bob, settled, concede } = await open();
  const { id, guestSecret, join } = await invite(ann, await saveCrew(ann, 'a'));
  await join(bob);
  hooks.add = () => {
    hooks.add = () => {};
    venue.sql(`update items set version = 'edited', contents = replace(contents, 'Crew a', 'Renamed')`);
  };
  await concede(id, guestSecret);
  await settled();
  expect([(await crewOf(ann, 'a')).contents.draft.name, await storyOf(ann, 'a')]).toEqual([
    'Renamed',
    [`${id} won`],
  ]);
});

test('a crew in the bin is credited there, on the day that it is for its owner', async () => {
  const { venue, ann, bob, settled, concede } = await open();
  const brought = { ...(await saveCrew(ann, 'a')), savedForce: { key: 'a', timezoneOffset: 24 * 60 } };
  const { id, secret, guestSecret, join } = await invite(ann, brought);
  await join(bob);
  await remove(ann, 'force/a');
  await concede(id, guestSecret);
  await settled();
  expect((await ann.ok(`games/${id}/story`, { secret })).force.isInBin).toBe(true);
  const [{ yesterday }] = venue.sql(
    `select date(ended_at / 1000, 'unixepoch', '-1 day') as yesterday from summaries`,
  );
  expect((await crewOf(ann, 'a', 'deleted=true')).contents.draft.story.games).toMatchObject([
    { id, date: yesterday },
  ]);
});

test('a force that is adopted gets its game and the rematches, finished or not, but none that it was told', async () => {
  const { ann, bob, settled, concede, rematch } = await open();
  const { id, secret, guestSecret, join } = await invite(ann);
  await join(bob);
  const ids = [id];
  while (ids.length < 5) {
    await concede(ids.at(-1), guestSecret);
    ids.push(await rematch(ids.at(-1), [secret, guestSecret]));
  }
  expect((await ann.ok(`games/${ids[1]}/story`, { secret })).canKeep).toBe(true);
  const { savedForce } = await saveCrew(ann, 'a');
  const adopt = () => ann.ok(`games/${ids[1]}/story`, { secret, savedForce, told: [ids[2]] });
  expect(await Promise.all([adopt(), adopt()])).toMatchObject(
    Array(2).fill({ canKeep: false, force: { game: {} } }),
  );
  await concede(ids[4], secret);
  await settled();
  expect(await storyOf(ann, 'a')).toEqual([`${ids[1]} won`, `${ids[3]} won`, `${ids[4]} lost`]);
});

test('a game follows its crew when a merge gives that another key', async () => {
  const { ann, bob, settled, concede } = await open();
  await save(ann, 'force/a', { system: 'skirmish', draft: CREW });
  const { id, secret, join } = await invite(bob, await saveCrew(bob, 'a'));
  await join(ann);
  await bob.ok('links/use', { secret: await linkSecret(ann, 'device'), merge: true });
  await concede(id, secret);
  await settled();
  const { items } = await ann.ok('me/library');
  const { key } = items.find(({ contents }) => contents.draft.name === 'Crew a');
  expect([await storyOf(ann, 'a'), await storyOf(ann, key)]).toEqual([[], [`${id} lost`]]);
});
