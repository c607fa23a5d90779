import { names, savePicture } from '../../harness/save-picture.ts';
import { test } from '../../harness/test.ts';
import { discardUntil, moves, placeObjectives } from './plain.ts';

/** A Move or a Run, since that depends on where the tactician deployed the unit. */
const EITHER = '';

test('the horde comes on in Hoarder', async ({ venue, server }) => {
  await server.loadDice(1, 6);
  const commanders = await venue.seatPlayers({
    scenario: 'hoarder',
    layout: 'fallen-city',
    forces: ['rust-brood', 'survey-marines'],
    names,
  });
  const [ann, bob] = commanders;
  await placeObjectives(commanders);
  await ann.presses('Take the south-west corner');
  for (const player of commanders) await player.presses('Place all for me');

  await moves(ann, 'Quill Pack', [24, 41], 'Run');
  await moves(bob, 'Anvil Team', [48, 5], 'Run');
  await moves(ann, 'Quill Pack', [28, 37]);
  await moves(bob, 'Anvil Team', [43, 10]);
  await moves(ann, 'Sting Cloud', [29, 43], 'Run');
  await moves(bob, 'Scout Team', [59, 25], 'Run');
  await moves(ann, 'Thorn Pack', [12, 34], 'Run');
  await moves(bob, 'Packhorse', [57, 14], 'Run');
  await discardUntil(commanders, 'Turn 2 of 3');
  await moves(bob, 'Packhorse', [55, 13.5]);
  await moves(ann, 'Thorn Pack', [17, 33], EITHER);
  await moves(bob, 'Anvil Team', [40, 11], EITHER);
  await ann.page.getByRole('tab', { name: 'Forces' }).click();
  await ann.leads('Quill Pack', [36.5, 33]);
  await savePicture(ann, 'hoarder.png');
});
