import type { CreatedGame } from '@sandtable/protocol';
import { BRISK_MS } from '../harness/server.ts';
import { expect, test } from '../harness/test.ts';

test.use({ advice: true });

const GESTURES = [
  ['cattle-drive', ['human', 'tactician'], 'route'],
  ['ghost-creek', ['human'], 'route'],
  ['push', ['human', 'tactician'], 'drill'],
  ['hoarder', ['human', 'tactician'], 'routes'],
] as const;

for (const [scenario, seats, gesture] of GESTURES) {
  test(`hints lead a newcomer to a first move in ${scenario}`, async ({ venue, server, request }) => {
    const data = { scenario, seats, paceMs: BRISK_MS };
    const { links }: CreatedGame = await (await request.post(`${server.url}/api/games`, { data })).json();
    const ann = await venue.sit(await venue.visit(links.seat ?? ''));

    do {
      await ann.game.until(() => ann.game.state.awaiting?.seat === 0);
      const { revision } = ann.game;
      await ann.arms('Hint');
      await expect(ann.prompt).toHaveText(/^Hint: \S/);
      expect(ann.game.revision).toBe(revision);
      await ann.presses('Play it');
    } while (!(gesture in (await server.lastCommand(0))));
  });
}

test('between people, the tactician places a piece when asked, and gives no hints', async ({
  venue,
  server,
}) => {
  const players = await venue.seatPlayers({ scenario: 'hoarder' });
  const seat = players[0].game.state.awaiting?.seat ?? 0;
  await expect(players[seat].button('Hint')).toHaveCount(0);
  await players[seat].presses('Place for me');
  expect(await server.lastCommand(seat)).toEqual({ offer: 'place', point: expect.anything() });
});
