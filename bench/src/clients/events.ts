import { setTimeout as sleep } from 'node:timers/promises';
import type { CreatedTournament, TournamentView } from '@sandtable/protocol';
import { copies } from '../samples.ts';
import { get, post } from './table.ts';

const POLL_MS = 2000;

export interface BotEvent {
  /** Of its public view. */
  readonly url: string;
  readonly page: string;
  startRound(): Promise<unknown>;
  /** Ends the latest round. */
  awardEveryGame(): Promise<void>;
}

export async function eventOfBots(server: string, terms: object, bots: number): Promise<BotEvent> {
  const { id, links } = await post<CreatedTournament>(`${server}/api/events`, {
    name: 'Benchmark',
    ...terms,
  });
  const [url, secret] = [`${server}/api/events/${id}`, new URL(links.organiser).hash.slice(1)];
  for (const name of copies(bots, (index) => `Bot ${index + 1}`))
    await post(`${url}/entrants`, { secret, name, bot: 'tactician' });
  return {
    url,
    page: links.page,
    startRound: () => post(`${url}/rounds`, { secret }),
    async awardEveryGame(): Promise<void> {
      const { rounds }: TournamentView = JSON.parse(await get(url));
      for (const [index, { game }] of (rounds.at(-1)?.tables ?? []).entries()) {
        const ruling = { secret, id: game, kind: 'award', winner: index % 2 };
        await post(`${server}/api/games/${game}/judge/rulings`, ruling);
      }
    },
  };
}

/** Each page polls at its own moment, as often as a browser does. */
export async function followOnPages(
  pages: number,
  polls: number,
  poll: () => Promise<unknown>,
): Promise<void> {
  async function follow(page: number): Promise<void> {
    await sleep((POLL_MS * page) / pages);
    for (let done = 0; done < polls; done += 1) await Promise.all([poll(), sleep(POLL_MS)]);
  }
  await Promise.all(copies(pages, follow));
}
