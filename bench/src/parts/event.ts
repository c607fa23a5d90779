import { setTimeout as sleep } from 'node:timers/promises';
import type { CreatedTournament, TournamentView } from '@sandtable/protocol';
import { type Child, type Turn, withChild } from '../child.ts';
import { openSandtable, playThrough } from '../clients/sandtable.ts';
import { get, post } from '../clients/table.ts';
import { timed } from '../features/timing.ts';
import { longest, type RecordedGame } from '../library.ts';
import { copies } from '../samples.ts';
import { percentile } from '../statistics.ts';
import { type Findings, figure, limitRow, type Row, type Run } from './part.ts';
import { LONGEST_TURN_MS } from './stalls.ts';

const SLOWEST_COMMAND_MS = 100;
const PAUSE_MS = 50;
const POLL_MS = 2000;
const ROUNDS = 3;

interface BotEvent {
  readonly url: string;
  readonly secret: string;
}

/** What a piece of work took, and what it did to the server and to a game that is not in the event. */
interface Effect {
  readonly ms: number;
  readonly turn: Turn;
  readonly p50: number;
  readonly slowest: number;
}

async function eventOfBots(server: Child, scenario: string, entrants: number): Promise<BotEvent> {
  const terms = { name: 'Benchmark', format: 'swiss', scenarios: copies(ROUNDS, () => scenario) };
  const { id, links } = await post<CreatedTournament>(`${server.url}/api/events`, terms);
  const event = { url: `${server.url}/api/events/${id}`, secret: new URL(links.organiser).hash.slice(1) };
  for (const name of copies(entrants, (index) => `Bot ${index + 1}`))
    await post(`${event.url}/entrants`, { secret: event.secret, name, bot: 'tactician' });
  return event;
}

async function awardEveryGame(server: Child, { url, secret }: BotEvent): Promise<void> {
  const { rounds }: TournamentView = JSON.parse(await get(url));
  for (const [index, { game }] of (rounds.at(-1)?.tables ?? []).entries()) {
    const ruling = { secret, id: game, kind: 'award', winner: index % 2 };
    await post(`${server.url}/api/games/${game}/judge/rulings`, ruling);
  }
}

async function effectOf(server: Child, game: RecordedGame, work: () => Promise<unknown>): Promise<Effect> {
  const table = await openSandtable(server.url, game);
  const times: number[] = [];
  let ms = 0;
  async function play(): Promise<void> {
    for (const move of game.moves.slice(0, -1)) {
      if (ms > 0) return;
      times.push(await table.play(move));
      await sleep(PAUSE_MS);
    }
  }
  async function timeWork(): Promise<void> {
    ms = await timed(work);
  }
  const turn = await server.longestTurnDuring(() => Promise.all([play(), timeWork()]));
  table.close();
  return { ms, turn, p50: percentile(times, 50), slowest: Math.max(...times) };
}

/** Each page asks for the event at its own moment, as often as a browser does. */
async function followOnPages({ url }: BotEvent, pages: number): Promise<void> {
  async function follow(page: number): Promise<void> {
    await sleep((POLL_MS * page) / pages);
    for (let poll = 0; poll < 4; poll += 1) await Promise.all([get(url), sleep(POLL_MS)]);
  }
  await Promise.all(copies(pages, follow));
}

function rowsFor(work: string, { turn, p50, slowest }: Effect): Row[] {
  return [
    limitRow(`${work}: the longest turn`, 'ms', turn.ms, LONGEST_TURN_MS, `${figure(turn.cpuMs)} ms of CPU`),
    limitRow(
      `${work}: another game's slowest command`,
      'ms',
      slowest,
      SLOWEST_COMMAND_MS,
      `p50 ${figure(p50)} ms`,
    ),
  ];
}

/** A Swiss event of tacticians, who play at the usual pace, beside a game between two people. */
export function event({ games, quick }: Run): Promise<Findings> {
  const game = longest(games);
  const entrants = quick ? 32 : 256;
  return withChild('sandtable', async (server) => {
    await playThrough(server.url, game);
    const bots = await eventOfBots(server, game.scenario, entrants);
    const rounds: Effect[] = [];
    for (let round = 1; round <= ROUNDS; round += 1) {
      if (round > 1) await awardEveryGame(server, bots);
      rounds.push(await effectOf(server, game, () => post(`${bots.url}/rounds`, { secret: bots.secret })));
    }
    const followed = await effectOf(server, game, () => followOnPages(bots, entrants));
    return {
      figures: { event: { entrants, rounds, followed } },
      rows: [
        ...rounds.flatMap((effect, index) => {
          const work = `Pairing and starting round ${index + 1} of ${entrants}`;
          return [{ measure: work, result: `${figure(effect.ms)} ms` }, ...rowsFor(work, effect)];
        }),
        ...rowsFor(`${entrants} pages follow the round`, followed),
      ],
    };
  });
}
