import { expect, test } from 'vitest';
import { Boss, CAMPAIGN, getReady } from '../../test/testing/campaigns.ts';
import { judgeOf } from '../../test/testing/judge.ts';
import { checkMergedEntries, Organiser } from '../../test/testing/tournaments.ts';
import { Visitor } from '../../test/testing/visitor.ts';
import { Site } from './testing/site.ts';

test('two servers that are asked at once make one game, record it once, and take a step once', async () => {
  const { site, a, b } = await Site.withTwoServers();
  const event = await Organiser.create(a.url, CAMPAIGN);
  const ann = await Boss.enters(event, 'Ann');
  const phone = Object.assign(new Visitor(b.url), { cookies: ann.visitor.cookies });
  const devices = [ann, new Boss(phone, event.id, ann.id)];
  const [bot] = await event.addBots(1);

  await Promise.all(devices.map((device) => device.does('offer', { id: bot })));
  const { game } = await getReady(...devices);
  expect(await site.sql('SELECT id FROM games')).toEqual([{ id: game }]);
  await judgeOf(event, game).rules('award', { winner: 0 });
  const [own, same] = await Promise.all(devices.map((device) => device.crew()));
  expect([own.force.story.games.length, same]).toEqual([1, own]);

  const begin = { turn: own.step.turn, choice: 'begin' };
  const [first, second] = await Promise.all(devices.map((device) => device.ok('crew/story', begin)));
  expect([first.step.turn, second]).toEqual([own.step.turn + 1, first]);
  const { summary } = await devices[1].finishesPhase();
  expect((await event.publicView()).campaign.crews).toMatchObject([
    { home: summary.home },
    { isInStoryPhase: false },
  ]);

  await checkMergedEntries(a.url, b.url, CAMPAIGN, { system: 'skirmish', force: 'toll-gang' });
});
