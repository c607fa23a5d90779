import type { Browser } from '@playwright/test';
import { CAMPAIGN_LIMITS, type OwnCrewView } from '@sandtable/protocol';
import type { Step } from '@sandtable/systems/files';
import { costOfOpening, newVisitor, withBrowser } from '../browser.ts';
import type { Child } from '../child.ts';
import { type BotEvent, eventOfBots, followOnPages } from '../clients/events.ts';
import { playThrough } from '../clients/sandtable.ts';
import { eagerly, hastily, newPlayer, timeSteps } from '../clients/stories.ts';
import { get, type Key, post } from '../clients/table.ts';
import { type Costs, compare, medianOf, timed } from '../features/timing.ts';
import { longest, type RecordedGame } from '../library.ts';
import { percentile } from '../statistics.ts';
import { type Effect, effectOf, rowsFor } from './effect.ts';
import { type Findings, figure, type Run } from './part.ts';

interface Size {
  readonly entrants: number;
  readonly rounds: number;
}

const USUAL: Size = { entrants: 8, rounds: 6 };
/** The bots make no move, so that the judge ends every game. */
const TERMS = { format: 'campaign', paceMs: 3_600_000 };

type OwnCrew = OwnCrewView<unknown, Step, unknown>;

/** The one person in a campaign of bots. */
class Person {
  constructor(
    private readonly event: BotEvent,
    readonly key: Key,
  ) {}

  async crew(): Promise<OwnCrew> {
    return JSON.parse(await get(`${this.event.url}/crew`, this.key));
  }

  /** All that their page asks for. */
  poll(): Promise<unknown> {
    return Promise.all(['', '/entry', '/crew'].map((route) => get(this.event.url + route, this.key)));
  }

  async prepare(): Promise<number[]> {
    const { table } = await this.crew();
    return timeSteps(
      table?.step,
      async (step) => (await this.send('prepare', { game: table?.game, ...hastily(step) })).table?.step,
    );
  }

  async finishPhase(): Promise<number[]> {
    return timeSteps(
      (await this.crew()).step,
      async (step) => (await this.send('story', eagerly(step))).step,
    );
  }

  private send(route: string, answer: object): Promise<OwnCrew> {
    return post(`${this.event.url}/crew/${route}`, answer, this.key);
  }
}

/** Plays a campaign, and times its last round. */
async function lastRoundOf(
  browser: Browser,
  server: Child,
  otherGame: RecordedGame,
  { entrants, rounds }: Size,
): Promise<{ costs: Costs; effects: Record<string, Effect> }> {
  const event = await eventOfBots(server.url, { ...TERMS, rounds }, entrants - 1);
  const person = new Person(event, await newPlayer(server.url));
  await post(
    `${event.url}/entry`,
    { name: 'Ada', list: { system: 'skirmish', force: 'toll-gang' } },
    person.key,
  );
  for (let round = 1; round < rounds; round += 1) {
    await event.startRound();
    await person.prepare();
    await event.awardEveryGame();
    await person.finishPhase();
  }

  const costs: Costs = {};
  const effect = (work: () => Promise<unknown>): Promise<Effect> => effectOf(server, otherGame, work);
  const effectOfSteps = (measure: string, take: () => Promise<number[]>): Promise<Effect> =>
    effect(async () => {
      costs[measure] = percentile(await take(), 50);
    });

  const pairing = await effect(event.startRound);
  costs['Pairing and starting a round'] = pairing.ms;
  // The round has just changed the event, so this view is made afresh.
  costs['Its public view'] = await timed(() => get(event.url));
  costs['An entrant’s view'] = await medianOf(5, () => timed(() => person.crew()));
  const following = await effect(() => followOnPages(entrants, 2, () => person.poll()));
  const page = await newVisitor(browser);
  await page.setExtraHTTPHeaders(person.key);
  costs['Opening an entrant’s page, with the map'] = await costOfOpening(
    page,
    event.page,
    'body:has([data-step]) .campaign-map',
  );
  await page.close();
  const preparing = await effectOfSteps('A step before a game, p50', () => person.prepare());
  // A request for the event waits until the results have reached the crews.
  const ending = await effect(() => event.awardEveryGame().then(() => person.crew()));
  costs['Ending a round, with the bots’ Story Phases'] = ending.ms;
  const telling = await effectOfSteps('A Story Phase step, p50', () => person.finishPhase());
  return {
    costs,
    effects: {
      'a round is paired': pairing,
      'every entrant’s page follows it': following,
      'the steps before a game': preparing,
      'the round ends': ending,
      'a Story Phase': telling,
    },
  };
}

/** The last round of the largest campaign against that of a usual one, beside a game between two people. */
export function campaign({ games, quick }: Run): Promise<Findings> {
  const game = longest(games);
  const largest = quick ? { ...CAMPAIGN_LIMITS, rounds: 2 } : CAMPAIGN_LIMITS;
  return withBrowser(async (browser, url, server) => {
    await playThrough(url, game);
    // The largest goes first, so that both find the server's code compiled.
    const large = await lastRoundOf(browser, server, game, largest);
    const usual = await lastRoundOf(browser, server, game, USUAL);
    const timings = compare(usual.costs, large.costs);
    const name = `A campaign of ${largest.entrants} crews and ${largest.rounds} games`;
    return {
      figures: { campaign: { timings, usual: usual.effects, large: large.effects } },
      rows: [
        ...timings.map(({ measure, usualMs, largeMs }) => ({
          measure: `${name}, against ${USUAL.entrants} and ${USUAL.rounds}. ${measure}`,
          result: `${figure(largeMs)} against ${figure(usualMs)} ms`,
        })),
        ...Object.entries(large.effects).flatMap(([work, effect]) => rowsFor(`${name}, ${work}`, effect)),
      ],
    };
  });
}
