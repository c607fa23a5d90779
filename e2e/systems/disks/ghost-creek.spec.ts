import { playSoloFromFrontPage } from '../../harness/lobby.ts';
import { expectAgreement } from '../../harness/screen.ts';
import { expect, test } from '../../harness/test.ts';
import { ALIVE, DEAD, dealing, HIT, MISS } from './faces.ts';
import { SMALL_OUTFITS } from './small-outfits.ts';

/** So slow that the table can only get on by being fast-forwarded. */
const AN_HOUR = 60 * 60_000;

test.use({ forces: SMALL_OUTFITS });

test('Assault on Ghost Creek, from the front page to a town taken', async ({ venue, server }) => {
  // The first six Deeds of the deck.
  await server.loadDice(1, 1, 1, 1, 1, 1);
  const forces = ['Posse', 'Squatters'] as const;
  const { ann, spectator } = await playSoloFromFrontPage(venue, 'Assault on Ghost Creek', forces, AN_HOUR);
  const victoryPoints = spectator.page.getByRole('region', { name: 'Victory Points' });

  await test.step('Ann chooses a strength, and a joker posts the garrison', async () => {
    await expect(ann.prompt).toHaveText('Choose your outfit’s strength');
    await server.loadDice(1, DEAD);
    await ann.presses('30 points');
    await expect(spectator.log).toContainText('Rifleman takes post in the Doctor’s Office');
    await expect(spectator.log).toContainText('Lookout takes post in the Saloon');
    await expect(victoryPoints).toContainText('3 of 15 to win');
  });

  await test.step('she sets her starting units down, in her Home and nowhere else', async () => {
    await expect(ann.button('Kid')).toBeVisible();
    await expect(ann.button('Latecomer')).toBeHidden();
    await ann.arms('Deputy');
    await ann.triesToClick([15, 22]);
    await expect(ann.refusal).toContainText('Its centre must be in the Wagon Camp');
    await ann.clicks([16.5, 27]);
    await expect(ann.prompt).toHaveText('Choose your starting units: 12 points to spend');
    await ann.clicks([13.5, 27]);
    expect([ann.placeOf('Deputy'), ann.placeOf('Sheriff')]).toEqual([
      [16.5, 27],
      [13.5, 27],
    ]);
  });

  await test.step('she lays her cards by hand, and the defence is dealt its own', async () => {
    await ann.presses('Q');
    await ann.presses('7');
    await server.loadDice(...dealing('K', '2'));
    await ann.presses('Ready');
    const order = spectator.page.getByRole('region', { name: 'Order of play' }).getByRole('listitem');
    await expect(order).toHaveText([/K.*Rifleman/, /Q.*Sheriff/, /7.*Deputy/, /2.*Lookout/]);
  });

  await test.step('the table pauses until she fast-forwards it', async () => {
    for (const { prompt } of [ann, spectator]) await expect(prompt).toHaveText('Rifleman acts on a King');
    await expect(spectator.button('Fast-forward')).toBeHidden();
    await ann.button('Fast-forward').click();
    await expect(ann.prompt).toHaveText('Rifleman is about to shoot Sheriff. Quickdraw?');
    await expect(spectator.log).toContainText('Script, line 3: the closest attacker that it can shoot');
  });

  await test.step('the question and the fast-forward outlast a reload, and Sheriff Quickdraws', async () => {
    await ann.page.reload();
    await expect(ann.button('Fast-forward')).toHaveAttribute('aria-pressed', 'true');
    await ann.button('Quickdraw').hover();
    await expect(ann.forecast).toContainText('2 bullets');
    await server.loadDice(MISS, HIT);
    await ann.presses('Quickdraw');
    await expect(spectator.log).toContainText('Sheriff Quickdraws');
    await expect(spectator.log).not.toContainText('Rifleman shoots');
    expect(ann.game.piece('Rifleman').at).toBeNull();
  });

  await test.step('Deputy starts in a Building, so a long drag is one flip', async () => {
    await ann.picksUp('Deputy');
    await ann.pointsAt([16.5, 22]);
    await expect(ann.label('1 of 1 flip')).toBeVisible();
    await ann.drops();
    expect(ann.placeOf('Deputy')).toEqual([16.5, expect.closeTo(25.25)]);
  });

  await test.step('she recruits Cook and Kid', async () => {
    await expect(ann.prompt).toHaveText('Recruit: 10 points to spend');
    await ann.arms('Cook');
    await ann.clicks([15.5, 27]);
    await ann.clicks([16.8, 28.3]);
    await expect(spectator.log).toContainText(/Cook is recruited.*Kid is recruited/);
    await expectAgreement(ann, spectator);
  });

  await test.step('Deputy makes several flips in one drag, and pins Lookout', async () => {
    await server.loadDice(...dealing('A'));
    await ann.presses('Deal for me');
    await ann.drags('Sheriff', [13.5, 24]);
    await ann.presses('Hold fire');

    await ann.picksUp('Deputy');
    await ann.pointsAt([16.5, 21.75]);
    await expect(ann.label('2 of 6 flips')).toBeVisible();
    await expect(spectator.label('2 of 6 flips')).toBeVisible();
    await ann.pointsAt('Lookout');
    await expect(ann.forecast).toContainText('Pins Lookout, for a brawl');
    await ann.drops();
    await expect(spectator.log).toContainText('Deputy pins Lookout');
  });

  await test.step('Deputy wins the brawl', async () => {
    await ann.drags('Kid', [20, 28.3]);
    await server.loadDice(DEAD, ALIVE, DEAD, ALIVE);
    await ann.drags('Cook', [15.5, 24]);
    await expect(ann.prompt).toContainText('Lay a card on each unit');
    await expect(spectator.log).toContainText(/Deputy brawls with Lookout.*Lookout brawls with Deputy/);
    expect(ann.game.piece('Lookout').at).toBeNull();
  });

  await test.step('Deeds change hands, and the Victory Points with them', async () => {
    await ann.presses('Deal for me');
    await ann.drags('Sheriff', [13, 13]);
    await ann.drags('Deputy', [18.5, 17.6]);
    await ann.drags('Kid', [20, 13]);
    await ann.drags('Cook', [12.5, 18]);
    await expect(victoryPoints).toContainText('15 of 15 to win');
  });

  await test.step('four Buildings and a Home win the town', async () => {
    await expect(spectator.result.getByRole('heading', { name: 'Posse win' })).toBeVisible();
    await expect(spectator.result).toContainText('The attacker holds 15 of the town’s 20 Victory Points');
    await expect(spectator.score).toHaveText('15 : 5');
    await expectAgreement(ann, spectator);
  });
});
