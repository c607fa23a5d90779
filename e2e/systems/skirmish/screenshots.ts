import { names, savePicture } from '../../harness/save-picture.ts';
import { expect, test } from '../../harness/test.ts';
import { advance, finishTurn, forces, setUp } from './opening.ts';

test('a move in Cattle Drive', async ({ venue, server }) => {
  await server.loadDice(2, 7);
  const players = await venue.seatPlayers({ scenario: 'cattle-drive', forces, names });
  const [ann, bob] = players;
  await ann.presses('Take the west strip');
  // Lengthways, the table fills the picture.
  await ann.page.keyboard.press('w');
  await setUp(players, 0);

  await advance(players, 0, {
    'Trail Boss': [15.4, 12.2],
    Wrangler: [15, 10.4],
    Lookout: [11.8, 14.4],
    'Point Rider': [9.4, 9.6],
    'Swing Rider': [8.2, 18],
  });
  await advance(players, 1, {
    'Toll Keeper': [20.8, 13],
    Bruiser: [24, 10.6],
    Cutpurse: [24.6, 14.2],
    'Tyre Iron': [27.6, 9.4],
  });
  await advance(players, 0, { Cook: [15.6, 20.6] });
  await advance(players, 1, { Barker: [23, 22.6] });
  await advance(players, 0, { Greenhorn: [15.6, 3.8], 'Flank Rider': [10.6, 3] });
  await advance(players, 1, { Loudmouth: [21, 2.4], Torch: [25.4, 2] });
  await ann.confirms('Pass');
  await bob.confirms('End Round');

  await ann.selects('Trail Boss');
  await ann.clicks('Toll Keeper');
  await finishTurn(players);
  await bob.selects('Loudmouth');
  await bob.clicks('Greenhorn');
  await finishTurn(players);

  await bob.pointsAt([27, 12.4]);
  await ann.picksUp('Swing Rider');
  await ann.pointsAt([16.2, 15.5]);
  await expect(ann.page.locator('.cursor')).toBeVisible();
  await savePicture(ann, 'table.png');
});

test('a shot in Trapped!', async ({ venue }) => {
  const players = await venue.seatPlayers({ scenario: 'trapped', forces, names });
  const [ann, bob] = players;
  await setUp(players, 1);
  await bob.presses('Stay put');

  await advance(players, 0, { Wrangler: [28.4, 11.6] });
  await advance(players, 1, {
    'Toll Keeper': [22.8, 12.8],
    Bruiser: [13.2, 11.6],
    Cutpurse: [13, 17.2],
    'Tyre Iron': [22.8, 5.6],
  });

  await ann.selects('Trail Boss');
  await ann.arms('Lookout supports');
  await ann.arms('Swing Rider supports');
  await ann.pointsAt('Bruiser');
  await expect(ann.forecast).toContainText('%');
  await savePicture(ann, 'odds.png');
});
