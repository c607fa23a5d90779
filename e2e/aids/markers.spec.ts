import { inflateRawSync } from 'node:zlib';
import { Protocol } from '@colyseus/sdk';
import { inches } from '@sandtable/geometry';
import { SMALL_FORCES } from '../gestures/tables.ts';
import { expectNoBarriers } from '../harness/axe.ts';
import { expect, test } from '../harness/test.ts';
import { aidsIn, edits, stripOf, takes } from './steps.ts';

test.use({ forces: SMALL_FORCES });

function textOf(frame: Buffer): string {
  return (frame[0] === Protocol.ROOM_STATE ? inflateRawSync(frame.subarray(1)) : frame).toString('latin1');
}

test('a face-down label reaches its owner’s browsers alone, until it is turned up', async ({
  venue,
  server,
}) => {
  await server.loadDice(2, 7);
  const { seats } = await server.startGame({ scenario: 'cattle-drive', forces: ['herders', 'raiders'] });
  const bobsPage = await venue.newPage();
  const heard: string[] = [];
  bobsPage.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => heard.push(textOf(Buffer.from(payload)))),
  );
  await bobsPage.goto(seats[1]);
  const [ann, bob] = [await venue.sit(await venue.visit(seats[0])), await venue.sit(bobsPage)];

  await takes(ann, 'Marker', { Label: '<i>Ambush', 'Face down': true });
  await edits(ann, () => ann.triesToClick([18, 8]));
  await expect(ann.label('secret: <i>Ambush')).toBeVisible();
  await expect(bob.label('?')).toBeVisible();

  await test.step('after a reload, and when Bob has moved it', async () => {
    await edits(bob, () => bob.dragsBetween([18, 8], [20, 8]));
    expect(aidsIn(bob)).toMatchObject([{ at: { x: expect.closeTo(inches(20), -3) }, label: '' }]);
    await expect(stripOf(bob)).toContainText('Face-down marker');
    await expect(bob.button('Turn it up')).toBeHidden();
    await ann.page.reload();
    await expect(ann.label('secret: <i>Ambush')).toBeVisible();
  });

  expect(heard.join()).not.toContain('Ambush');
  await ann.triesToClick([20, 8]);
  await expectNoBarriers(ann.page);
  await ann.confirms('Turn it up');
  await expect(bob.label('<i>Ambush')).toBeVisible();
  expect(heard.join()).toContain('Ambush');
});
