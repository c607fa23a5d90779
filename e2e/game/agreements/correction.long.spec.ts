import type { Player } from '../../harness/player.ts';
import { expectAgreement } from '../../harness/screen.ts';
import { expect, test } from '../../harness/test.ts';
import { setUp } from '../../systems/skirmish/opening.ts';
import { SMALL_CREWS } from '../../systems/skirmish/small-crews.ts';

test.use({ forces: SMALL_CREWS });

async function startsCorrecting(player: Player): Promise<void> {
  await player.arms('Menu');
  await player.arms('Correct…');
}

test('a move, some damage and the score are corrected by agreement, and the result says so', async ({
  venue,
  server,
}) => {
  await server.loadDice(2, 7);
  const [ann, bob] = await venue.seatPlayers({ scenario: 'cattle-drive', forces: ['herders', 'raiders'] });
  await ann.presses('Take the west strip');
  await setUp([ann, bob], 0);
  const request = bob.page.getByRole('alertdialog');

  await startsCorrecting(ann);
  await ann.leads('Chief', [24, 12]);
  await ann.arms('Ask for it');
  await expect(request).toContainText(/Ann asks for a correctionTo move Chief [\d.]+″/);
  await bob.presses('Agree');
  expect(bob.placeOf('Chief').map(Math.round)).toEqual([24, 12]);

  await startsCorrecting(ann);
  await ann.selects('Boss');
  for (const button of ['Raise Harm', 'Raise Harm', 'Ask for it']) await ann.arms(button);
  await expect(request).toContainText('To change the Harm of Boss from 0 to 2.');
  await bob.presses('Agree');
  expect(bob.game.piece('Boss')).toMatchObject({ harm: 2 });

  await startsCorrecting(ann);
  for (const button of ['Give a point to Herders', 'Ask for it']) await ann.arms(button);
  await bob.arms('Say no');
  await expect(ann.refusal).toHaveText('Bob said no.');
  await startsCorrecting(bob);
  for (const button of ['Take a point from Raiders', 'Ask for it']) await bob.arms(button);
  await ann.presses('Agree');

  await startsCorrecting(ann);
  await ann.page.keyboard.press('Escape');
  await expect(ann.prompt).toHaveText('Act with a model');
  await bob.arms('Menu');
  await bob.confirms('Concede');
  await expect(ann.result).toContainText('The game was corrected 3 times, by agreement.');
  await expect(ann.result).toContainText('Agreed correction −1');
  await expect(ann.log).toContainText('A correction is agreed: take 1 point from Raiders');
  await expectAgreement(ann, bob);
});
