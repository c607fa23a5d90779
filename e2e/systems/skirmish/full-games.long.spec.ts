import { playByPointer } from '../../harness/autoplay.ts';
import { expectAgreement } from '../../harness/screen.ts';
import { expect, test } from '../../harness/test.ts';

const MOST_GAMES = 8;

const IN_BOTH = [
  'deploy place',
  'get-moving path',
  'movement-orders path',
  'open-fire pick',
  'open-fire place',
  'supporting-fire',
  'block choose',
  'brawl pick',
  'back-off path',
  'rummage pick',
  'patch-up choose',
  'second-wind pick',
  'teamwork choose',
  'lucky-break choose',
];

// Between them, the games field every crew.
const GAMES = [
  {
    scenario: 'cattle-drive',
    forces: ['dust-drovers', 'toll-gang'],
    takes: ['lasso path', 'jet pick', 'stimpak pick', 'nuka-cola choose', 'psycho', 'pierce choose'],
  },
  {
    scenario: 'trapped',
    forces: ['pylon-wardens', 'glowmire-kin'],
    takes: ['carry path', 'buffout choose', 'suppress choose'],
  },
] as const;

for (const { takes, ...plan } of GAMES) {
  test(`${plan.scenario} with full crews, every command by pointer`, async ({ venue, server }) => {
    const taken = new Set<string>();
    const missing = () => [...IN_BOTH, ...takes].filter((kind) => !taken.has(kind));
    // One game seldom has everything in it, so they play on until all has been seen.
    for (let game = 1; game <= MOST_GAMES && missing().length > 0; game += 1) {
      const [ann, bob] = await venue.seatPlayers(plan);
      await playByPointer(server, [ann, bob], `${plan.scenario} ${game}`, taken);
      await expect(ann.result).toBeVisible();
      await expectAgreement(ann, bob);
      for (const { page } of [ann, bob]) await page.close();
    }
    expect(missing()).toEqual([]);
  });
}
