import { withChild } from '../child.ts';
import { eventOfBots, followOnPages } from '../clients/events.ts';
import { playThrough } from '../clients/sandtable.ts';
import { get } from '../clients/table.ts';
import { longest } from '../library.ts';
import { copies } from '../samples.ts';
import { type Effect, effectOf, rowsFor } from './effect.ts';
import { type Findings, figure, type Run } from './part.ts';

const ROUNDS = 3;

/** A Swiss event of tacticians, who play at the usual pace, beside a game between two people. */
export function event({ games, quick }: Run): Promise<Findings> {
  const game = longest(games);
  const entrants = quick ? 32 : 256;
  return withChild('sandtable', async (server) => {
    await playThrough(server.url, game);
    const scenarios = copies(ROUNDS, () => game.scenario);
    const bots = await eventOfBots(server.url, { format: 'swiss', scenarios }, entrants);
    const rounds: Effect[] = [];
    for (let round = 1; round <= ROUNDS; round += 1) {
      if (round > 1) await bots.awardEveryGame();
      rounds.push(await effectOf(server, game, bots.startRound));
    }
    const followed = await effectOf(server, game, () => followOnPages(entrants, 4, () => get(bots.url)));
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
