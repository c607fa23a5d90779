import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { loadSystem } from '@sandtable/systems/catalogue';
import { expect, test } from 'vitest';
import { TOURNAMENT_FORMAT } from '../src/storage/tournaments.ts';
import { Boss, getReady } from './testing/campaigns.ts';
import { FIXTURES, serveFixture } from './testing/fixtures.ts';
import { judgeOf } from './testing/judge.ts';
import { Organiser } from './testing/tournaments.ts';
import { Venue } from './testing/venue.ts';
import { Visitor } from './testing/visitor.ts';

// If one of these fails, the change needs a migration. A fixture is never made again.

const files = readdirSync(join(FIXTURES, 'events'));

/** Tie-breaks are not stored, and a later version may work them out better. */
function pointsIn(standings) {
  return new Map(standings.map(({ name, points }) => [name, points]));
}

test('there is a stored event in today’s format, which `npm run fixtures` makes', () => {
  expect(files).toContain(`swiss.format-${TOURNAMENT_FORMAT}.sql`);
});

test.each(files.filter((file) => file.startsWith('swiss.')))(
  '%s opens as it stood, and plays on through its cut',
  async (file) => {
    const { venue, label } = await serveFixture(join('events', file), [await loadSystem('skirmish')]);
    const event = new Organiser(new Visitor(venue.url, {}), label.id, label.secret);
    const { time: _time, links: _links, standings, ...stood } = label.view;
    let view = await event.view();
    expect(view).toMatchObject(stood);
    expect(pointsIn(view.standings)).toEqual(pointsIn(standings));
    expect((await fetch(venue.url + view.logo)).headers.get('content-type')).toBe('image/png');
    expect((await event.publicView()).plans[2]).toEqual({ system: 'skirmish', isHidden: true });
    const ann = new Visitor(venue.url, label.entrant);
    expect(await ann.ok(`events/${event.id}/entry`)).toMatchObject({
      entrant: { name: 'Ann' },
      isLocked: true,
    });

    while (view.status === 'playing') {
      const waiting = view.rounds.at(-1).tables.filter(({ result }) => !result);
      if (waiting.length === 0) await event.startRound();
      for (const { game } of waiting) {
        await judgeOf(event, game).rules('start');
        await judgeOf(event, game).rules('award', { winner: 0 });
      }
      view = await event.view();
    }
    expect(view.rounds.map(({ stage }) => stage)).toEqual(['swiss', 'swiss', 'swiss', 'knockout']);
  },
);

test('an event in a format that the server does not know is not read', async () => {
  const venue = await Venue.open();
  const event = await Organiser.create(venue.url);
  await venue.stop();
  venue.sql(`UPDATE tournaments SET document = json_set(document, '$.format', 99)`);
  await venue.start();
  expect((await event.call('terms', { name: 'Changed' })).status).toBe(500);
  expect(venue.logged.join()).toContain(`is in format 99, not ${TOURNAMENT_FORMAT}`);
});

test.each(files.filter((file) => file.startsWith('campaign.')))(
  '%s opens before a game, and plays on to its end',
  async (file) => {
    const { venue, label } = await serveFixture(join('events', file), [await loadSystem('skirmish')]);
    const event = new Organiser(new Visitor(venue.url, {}), label.id, label.secret);
    const ann = new Boss(new Visitor(venue.url, label.headers), label.id, label.entrant);
    expect((await ann.crew()).table).toMatchObject({ game: label.game, stage: 'preparing' });
    await judgeOf(event, (await getReady(ann)).game).rules('award', { winner: 0 });
    expect((await ann.finishesPhase()).force.story.games).toHaveLength(2);
    expect((await event.publicView()).status).toBe('finished');
  },
);
