import { expect } from '@playwright/test';
import type { CreatedTournament, NewTournament, OrganiserView } from '@sandtable/protocol';
import { BRISK_MS, type Server } from '../harness/server.ts';

async function post<T>(url: string, body: object): Promise<T> {
  const answer = await (await fetch(url, { method: 'POST', body: JSON.stringify(body) })).json();
  expect(answer.error).toBeUndefined();
  return answer;
}

/** An event that is organised through the API, for tests of what its players and its public see. */
export class ScriptedEvent {
  readonly id: string;
  readonly page: string;
  readonly secret: string;
  private readonly api: string;

  private constructor(server: Server, { id, links }: CreatedTournament) {
    this.id = id;
    this.page = links.page;
    this.secret = new URL(links.organiser).hash.slice(1);
    this.api = `${server.url}/api`;
  }

  static async create(server: Server, terms: Partial<NewTournament>): Promise<ScriptedEvent> {
    const usual = { name: 'Winter Open', format: 'swiss', scenarios: ['first-blood'], paceMs: BRISK_MS };
    return new ScriptedEvent(server, await post(`${server.url}/api/events`, { ...usual, ...terms }));
  }

  /** One of the organiser's routes. */
  post<Answer = OrganiserView>(route: string, body: object = {}): Promise<Answer> {
    return post(`${this.api}/events/${this.id}/${route}`, { secret: this.secret, ...body });
  }

  async addBots(...names: string[]): Promise<void> {
    for (const name of names) await this.post('entrants', { name, bot: 'random' });
  }

  /** Acts on the entrant of that name. */
  async manage(name: string, action: object): Promise<void> {
    const { entrants } = await this.post('organiser');
    await this.post(`entrants/${entrants.find((entrant) => entrant.name === name)?.id}`, action);
  }

  async award(game: string, winner: number, reason = ''): Promise<void> {
    const ruling = { id: 'award', kind: 'award', winner, reason };
    await post(`${this.api}/games/${game}/judge/rulings`, { secret: this.secret, ...ruling });
  }

  /** The judge gives each unfinished game to the entrant whose name comes first in the alphabet. */
  async awardAll(reason = ''): Promise<void> {
    const { rounds, entrants } = await this.post('organiser');
    for (const table of rounds.at(-1)?.tables.filter(({ result }) => !result) ?? []) {
      const [first = '', second = ''] = table.entrants.map(
        (id) => entrants.find((each) => each.id === id)?.name,
      );
      await this.award(table.game, first < second ? 0 : 1, reason);
    }
  }
}
