// `npm run fixtures` writes the stored events that today's format lacks. It never replaces one.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { loadSystem } from '@sandtable/systems/catalogue';
import { test } from 'vitest';
import { TOURNAMENT_FORMAT } from '../../src/storage/tournaments.ts';
import { Boss, getReady, openCampaign } from './campaigns.ts';
import { dump, FIXTURES } from './fixtures.ts';
import { judgeOf } from './judge.ts';
import { Organiser, PNG } from './tournaments.ts';
import { Venue } from './venue.ts';
import { Visitor } from './visitor.ts';

test('swiss', async ({ skip }) => {
  const stored = join(FIXTURES, 'events', `swiss.format-${TOURNAMENT_FORMAT}.sql`);
  skip(existsSync(stored));

  const system = await loadSystem('skirmish');
  const venue = await Venue.open({ systems: [system] });
  const event = await Organiser.create(venue.url, {
    scenarios: ['first-blood', 'first-blood', { scenario: 'trapped', hidden: true }],
    cut: 2,
    forceSize: 500,
    logo: PNG,
    scoring: { addsScore: true },
  });
  const people = [];
  for (const name of ['Ann', 'Bob', 'Cy', 'Dee']) {
    const person = await Visitor.script(venue.url, name);
    await person.ok(`events/${event.id}/entry`, { list: { system: system.id, force: system.forces[0].id } });
    people.push(person);
  }
  await event.addBots(1);

  const [first, second] = (await event.startRound()).tables.map(({ game }) => judgeOf(event, game));
  await first.rules('no-show', { seat: 1 });
  await second.rules('award', { winner: 0 });
  await second.rules('amend', { result: { winner: 1, score: [2, 5] }, reason: 'The slip was misread' });
  await people[3].ok(`events/${event.id}/entry`, { dropOut: true });
  await judgeOf(event, (await event.startRound()).tables[0].game).rules('award', { winner: null });

  const label = { id: event.id, secret: event.secret, entrant: people[0].headers, view: await event.view() };
  mkdirSync(dirname(stored), { recursive: true });
  writeFileSync(stored, dump(venue.folder, label));
});

test('campaign', async ({ skip }) => {
  const stored = join(FIXTURES, 'events', `campaign.format-${TOURNAMENT_FORMAT}.sql`);
  skip(existsSync(stored));

  const { venue, event } = await openCampaign();
  const visitor = await Visitor.script(venue.url, 'Ann');
  const list = { system: 'skirmish', force: 'dust-drovers' };
  const ann = new Boss(
    visitor,
    event.id,
    (await visitor.ok(`events/${event.id}/entry`, { list })).entrant.id,
  );
  const [bot] = await event.addBots(1);
  await event.startRound();
  await judgeOf(event, (await getReady(ann)).game).rules('award', { winner: 0 });
  await ann.finishesPhase();
  const { table } = await ann.does('offer', { id: bot });

  const label = {
    id: event.id,
    secret: event.secret,
    entrant: ann.id,
    headers: visitor.headers,
    game: table.game,
  };
  writeFileSync(stored, dump(venue.folder, label));
});
