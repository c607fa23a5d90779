import { expect, test } from 'vitest';
import { listedBy, post, take, talk } from '../../test/testing/challenges.ts';
import { checkOneGameHasThePoints } from '../../test/testing/scouting.ts';
import { checkOneRoll, invite, saveCrew, storyOf } from '../../test/testing/stories.ts';
import { eventually } from '../../test/testing/venue.ts';
import { Visitor } from '../../test/testing/visitor.ts';
import { Site, sit } from './testing/site.ts';

test('challenges, a lobby’s chat and stories work through either server, and when one is lost', async () => {
  const { site, a, b } = await Site.withTwoServers();
  const ann = await Visitor.script(a.url);
  const [annAtB, bobAtA, bobAtB] = [new Visitor(b.url, ann.headers), new Visitor(a.url), new Visitor(b.url)];

  const live = await post(ann, { scenario: 'trapped', ...(await saveCrew(ann, 'a')) });
  const host = await sit(b, live.id, live.secret);
  expect(await listedBy(bobAtB)).toEqual([live.id]);
  const secrets = ['a', 'b'].map((letter) => letter.repeat(22));
  for (const secret of secrets) await talk(bobAtB, live.id, secret, secret);
  const answers = await Promise.all(
    [bobAtA, bobAtB].map((bob, index) => take(bob, live.id, { secret: secrets[index] })),
  );
  const statuses = answers.map(({ status }) => status);
  expect([statuses.toSorted(), await listedBy(bobAtB)]).toEqual([[200, 409], []]);
  await eventually(() =>
    expect(host.store.chat.value).toMatchObject([{ text: secrets[statuses.indexOf(200)] }]),
  );
  await host.player.concede();
  await eventually(async () => expect(await storyOf(annAtB, 'a')).toEqual([`${live.id} lost`]));
  await checkOneRoll([ann, annAtB]);
  await checkOneGameHasThePoints([ann, annAtB]);

  // The next game ends, but its server dies before it can save the crew.
  const daily = await post(ann, { scenario: 'trapped', clockDays: 1 });
  const next = await invite(ann, await saveCrew(ann, 'b'));
  await next.join(bobAtA);
  await site.sql(`ALTER TABLE items ADD CONSTRAINT held CHECK (key <> 'b') NOT VALID`);
  await (await sit(a, next.id, next.guestSecret)).player.concede();
  await a.program.stop('SIGKILL');
  await site.sql('ALTER TABLE items DROP CONSTRAINT held');
  expect(await storyOf(annAtB, 'b')).toEqual([]);
  await site.sql('UPDATE story_credits SET due_at = 0 WHERE due_at IS NOT NULL');
  await site.serve();
  await eventually(async () => expect(await storyOf(annAtB, 'b')).toEqual([`${next.id} won`]));
  expect(await listedBy(bobAtB)).toEqual([daily.id]);
});
