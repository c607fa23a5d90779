import { ProxySeat } from '../harness/proxy-seat.ts';
import { expect, test } from '../harness/test.ts';

test('a result whose panel could not be fetched is shown when the outage ends', async ({ venue, server }) => {
  venue.allowError(/ERR_FAILED/);
  const { seats } = await server.startGame({ scenario: 'cattle-drive' });
  const ann = await venue.sit(await venue.visit(seats[0]));
  const bob = await ProxySeat.open(seats[1]);

  await ann.page.route('**/*', (route) => route.abort());
  await bob.concedes();
  await expect(ann.refusal).toContainText('Part of the page did not arrive.');
  await ann.page.unroute('**/*');
  await expect(ann.result).toContainText('concede');
  await bob.close();
});
