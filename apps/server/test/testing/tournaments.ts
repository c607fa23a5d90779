import { expect } from 'vitest';
import { linkSecret } from './devices.ts';
import { eventually, secretIn } from './venue.ts';
import { Visitor } from './visitor.ts';

export const PNG =
  'data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNkYPhfDwAChwGA60e6kgAAAABJRU5ErkJggg==';

/** An event, as a script that holds its secret runs it. `url` is the site's address, with a final slash. */
export class Organiser {
  constructor(
    readonly visitor: Visitor,
    readonly id: string,
    readonly secret: string,
  ) {}

  /** Two rounds of Swiss in the tests' own game, unless `terms` says otherwise. */
  static async create(url: string, terms: object = {}, visitor = new Visitor(url, {})): Promise<Organiser> {
    const usual = { name: 'Spring Open', format: 'swiss', scenarios: ['sprint', 'sprint'], paceMs: 20 };
    const { id, links } = await visitor.ok('events', { ...usual, ...terms });
    return new Organiser(visitor, id, secretIn(links.organiser));
  }

  /** The same organiser, at another server. */
  at(url: string): Organiser {
    return new Organiser(new Visitor(url, {}), this.id, this.secret);
  }

  /** A POST to `/api/events/:id/<route>`, with the secret. */
  call(route: string, body: object = {}) {
    return this.visitor.call(`events/${this.id}/${route}`, { secret: this.secret, ...body });
  }

  /** The body of one that must succeed. */
  ok(route: string, body: object = {}) {
    return this.visitor.ok(`events/${this.id}/${route}`, { secret: this.secret, ...body });
  }

  view() {
    return this.ok('organiser');
  }

  publicView() {
    return new Visitor(this.visitor.url, {}).ok(`events/${this.id}`);
  }

  /** Gives their ids. */
  async addBots(count: number): Promise<string[]> {
    const ids = [];
    while (ids.length < count) ids.push((await this.ok('entrants', { bot: 'random' })).entrant);
    return ids;
  }

  /** A new browser that enters, with a list unless `list` is null. */
  async signUp(name: string, list: object | null = { system: 'dash', force: 'red' }) {
    const visitor = new Visitor(this.visitor.url);
    const path = `events/${this.id}/entry`;
    const { entrant } = await visitor.ok(path, { name, list: list ?? undefined });
    return { visitor, path, id: entrant.id, entry: (body?: object) => visitor.ok(path, body) };
  }

  /** Starts the next round, and gives it. */
  async startRound() {
    return (await this.ok('rounds')).rounds.at(-1);
  }

  /** Gives the organiser's view once every table has its result. */
  roundEnded() {
    return eventually(async () => {
      const view = await this.view();
      expect(view.rounds.at(-1).tables.filter(({ result }) => !result)).toEqual([]);
      return view;
    });
  }
}

/** For `toMatchObject`: an answer with this status, whose error has these words. */
export function refusal(status: number, words: string) {
  return { status, body: { error: expect.stringContaining(words) } };
}

/** The maker of an event and another player both enter it, become one player, and are deleted. It is watched at `otherUrl`. */
export async function checkMergedEntries(
  url: string,
  otherUrl = url,
  terms = {},
  list?: object,
): Promise<void> {
  const maker = new Visitor(url);
  const event = await Organiser.create(url, terms, maker);
  const path = `events/${event.id}/entry`;
  await maker.ok(path, { name: 'Ann at home', dropOut: false });
  await maker.ok(path, { dropOut: true });
  const { visitor, id } = await event.signUp('Ann at work', list);
  const shown = async () =>
    (await event.at(otherUrl).publicView()).entrants.map(({ name, hasDroppedOut }) => [name, hasDroppedOut]);
  expect(await shown()).toEqual([
    ['Ann at home', true],
    ['Ann at work', false],
  ]);

  await maker.ok('links/use', { secret: await linkSecret(visitor, 'device'), merge: true });
  expect(await shown()).toEqual([
    ['Entrant 1', true],
    ['Ann at work', false],
  ]);
  const entry = {
    id,
    name: 'Ann at work',
    lists: [{ status: 'accepted', force: { name: expect.any(String) } }],
  };
  expect((await visitor.ok('me/download')).events).toMatchObject([
    { id: event.id, isOrganiser: true, entry },
  ]);
  const me = await maker.ok('me');
  expect(me).toMatchObject({ hasEvents: true, hasSomethingToLose: true });

  await maker.ok('me/delete', { id: me.id });
  expect(await shown()).toEqual([
    ['Entrant 1', true],
    ['Entrant 2', true],
  ]);
}
