import type { Player } from '../../harness/player.ts';
import { expectAgreement } from '../../harness/screen.ts';
import { expect, test } from '../../harness/test.ts';
import { placeObjectives } from '../../systems/squads/plain.ts';

async function asks(player: Player, request: string): Promise<void> {
  await player.arms('Menu');
  await player.arms(request);
}

test('a takeback past the opponent’s moves needs their leave, and so does a draw', async ({
  venue,
  server,
}) => {
  await server.loadDice(1, 6);
  const [ann, bob] = await venue.seatPlayers({ scenario: 'hoarder' });
  const request = (player: Player) => player.page.getByRole('alertdialog');
  await ann.clicks([30, 30]);
  await bob.presses('Place for me');
  await expect(ann.button('Undo')).toBeDisabled();

  await test.step('Bob sees what would go, and says no', async () => {
    await asks(ann, 'Ask to take back');
    await expect(request(bob)).toContainText('Ann asks to take this back');
    await expect(request(bob).getByRole('listitem')).toHaveCount(2);
    await expect(bob.page).toHaveTitle(/Your move/);
    await bob.arms('Say no');
    await expect(ann.refusal).toHaveText('Bob said no.');
  });

  await test.step('she cannot ask again at once', async () => {
    await asks(ann, 'Ask to take back');
    await expect(ann.refusal).toContainText('You may ask again after two minutes');
  });

  await test.step('asked later he agrees, and the log strikes both moves out', async () => {
    venue.allowError(/ERR_CONNECTION_REFUSED|WebSocket connection/);
    await server.letTimePass(2 * 60_000);
    await Promise.all([ann.page.reload(), bob.page.reload()]);
    await Promise.all([ann.catchUp(), bob.catchUp()]);
    await asks(ann, 'Ask to take back');
    await bob.presses('Agree');
    await expect(ann.prompt).toHaveText('Place objective 1 of 6');
    await expect(bob.log.locator('del')).toHaveCount(2);
    await placeObjectives([ann, bob]);
    await expectAgreement(ann, bob);
  });

  await test.step('they agree to a draw', async () => {
    await asks(bob, 'Offer a draw');
    await ann.presses('Agree');
    await expect(bob.result).toContainText('The players agreed to a draw.');
  });
});
