import { Network } from '../../apps/server/test/testing/network.ts';
import { scenarioCard } from '../harness/lobby.ts';
import { expectAgreement } from '../harness/screen.ts';
import { expect, test } from '../harness/test.ts';

test('a game is begun, played and watched under /x/, behind a proxy that passes nothing else', async ({
  venue,
  server,
}) => {
  const proxy = new Network();
  proxy.prefix = '/x';
  proxy.target = Number(new URL(server.url).port);
  const publicUrl = `${await proxy.open()}/x/`;
  try {
    await server.kill();
    await server.start({ publicUrl });

    const host = await venue.visit(publicUrl);
    await scenarioCard(host, 'Trapped!').getByRole('button', { name: 'Play a friend' }).click();
    await host.getByRole('button', { name: 'Show the link' }).click();
    const guest = await venue.visit(await host.getByLabel('Send this invitation').inputValue());
    const watcher = await venue.visit(await host.getByLabel('Spectators’ link').inputValue());
    await guest.getByRole('button', { name: 'Join' }).click();

    const [ann, bob, spectator] = [await venue.sit(host), await venue.sit(guest), await venue.sit(watcher)];
    await bob.clicks([12, 15]);
    await expectAgreement(bob, ann, spectator);
    for (const page of [host, guest, watcher]) expect(page.url()).toContain(publicUrl);
  } finally {
    await venue.close();
    await proxy.close();
  }
});
