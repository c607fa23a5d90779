import { playByPointer } from '../../harness/autoplay.ts';
import { expectAgreement } from '../../harness/screen.ts';
import { expect, test } from '../../harness/test.ts';

const MOST_GAMES = 6;
const TAKES = [
  'place-objectives place',
  'deploy formation',
  ...['move', 'run', 'assault', 'ditch', 'split'].map((command) => `${command} formation`),
  'shoot pick',
  'shoot choose',
  'defend choose',
  'snap-fire choose',
  'split choose',
];

/** Most Splits leave nothing to share out, so one counts as tried only when it has asked its question. */
class Taken extends Set<string> {
  override has(kind: string): boolean {
    return super.has(kind === 'split formation' ? 'split choose' : kind);
  }
}

test('Hoarder against the horde, every command by pointer', async ({ venue, server }) => {
  const taken = new Taken();
  const missing = () => TAKES.filter((kind) => !taken.has(kind));
  // One game seldom has everything in it, so they play on until all has been seen.
  for (let game = 1; game <= MOST_GAMES && missing().length > 0; game += 1) {
    const [ann, bob] = await venue.seatPlayers({
      scenario: 'hoarder',
      forces: ['survey-marines', 'rust-brood'],
    });
    await playByPointer(server, [ann, bob], `hoarder ${game}`, taken);
    await expect(ann.result).toBeVisible();
    await expectAgreement(ann, bob);
    for (const { page } of [ann, bob]) await page.close();
  }
  expect(missing()).toEqual([]);
});
