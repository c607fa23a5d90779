import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Boss, getReady, openCampaign, tablesIn } from './testing/campaigns.ts';
import { judgeOf } from './testing/judge.ts';
import { ServerProcess } from './testing/server-process.ts';
import { eventually } from './testing/venue.ts';

async function expectEachGameOnce(event, rounds: number): Promise<void> {
  const view = await event.publicView();
  expect([view.status, view.rounds.length]).toEqual(['finished', rounds]);
  for (const { entrant, reputation, caps, experience } of view.standings) {
    const { force, summary } = await event.visitor.ok(`events/${event.id}/crews/${entrant}`);
    const played = tablesIn(view).filter(({ entrants }) => entrants.includes(entrant));
    expect(force.story.games.map(({ id }) => id)).toEqual(played.map(({ game }) => game));
    expect(summary).toMatchObject({ reputation, caps, experience, waiting: [] });
  }
}

test('bots play out a campaign, with each round started as soon as the last one’s games have ended', async () => {
  const server = new ServerProcess();
  const { venue, event } = await openCampaign({ rounds: 3, paceMs: 20 }, { launch: server.launch });
  await event.addBots(4);
  for (let round = 0; round < 3; round += 1) {
    await event.startRound();
    await eventually(async () => {
      await sleep(100);
      expect(venue.sql('select game from tournament_games where result is null')).toEqual([]);
    });
  }
  await expectEachGameOnce(event, 3);
  expect(server.log).not.toMatch(/"level":(50|"error")/);
});

test('a server that is killed as games end and as rounds start records each game once, and makes each once', async () => {
  const server = new ServerProcess();
  const { venue, event } = await openCampaign({ rounds: 3 }, { launch: server.launch });
  await event.addBots(16);
  const owed = () => venue.sql('select game from tournament_games where is_owed = 1 and result is not null');
  let leftOwed = 0;
  for (const round of [1, 2, 3]) {
    const pressed = event.call('rounds', { round }).catch(() => {});
    await sleep(150 * round);
    await venue.stop();
    await pressed;
    await venue.start();
    const { tables } = (await event.ok('rounds', { round })).rounds.at(-1);
    expect(venue.sql('select id from games')).toHaveLength(8 * round);

    await Promise.all(tables.map(({ game }) => judgeOf(event, game).rules('award', { winner: 0 })));
    await venue.stop();
    leftOwed += owed().length;
    await venue.start();
    // No request is needed.
    await eventually(() => expect(owed()).toEqual([]));
  }
  expect(leftOwed, 'it was killed before it had recorded them all').toBeGreaterThan(0);
  await expectEachGameOnce(event, 3);
  expect(server.log).not.toMatch(/"level":(50|"error")/);
});

test('a step that has been answered is not rolled again after a kill', async () => {
  const { venue, event } = await openCampaign({}, { launch: new ServerProcess().launch });
  const ann = await Boss.enters(event, 'Ann');
  const [bot] = await event.addBots(1);
  await ann.does('offer', { id: bot });
  await judgeOf(event, (await getReady(ann)).game).rules('award', { winner: 0 });
  await ann.finishesPhase();
  const rolled = await ann.does('offer', { id: bot });
  expect(rolled.table.lines.some(({ dice }) => dice)).toBe(true);
  await venue.stop();
  await venue.start();
  expect(await ann.does('offer', { id: bot })).toEqual(rolled);
});
