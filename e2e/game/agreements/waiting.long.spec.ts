import { expect, test } from '../../harness/test.ts';
import { UPRIGHT } from '../../harness/toucher.ts';

const [MINUTE_MS, DAY_MS] = [60_000, 86_400_000];
const PLAN = { scenario: 'hoarder', forces: ['survey-marines', 'glass-choir'] } as const;

test.beforeEach(async ({ server, venue }) => {
  await server.loadDice(1, 6);
  venue.allowError(/ERR_CONNECTION_REFUSED|WebSocket connection|403/);
});

test('a pause ends after notice, whose two minutes start when the opponent stirs', async ({
  venue,
  server,
}) => {
  const [ann, bob] = await venue.seatPlayers({ ...PLAN, clockMinutes: 60 });
  await bob.arms('Menu');
  await bob.arms('Pause the clocks');
  await ann.presses('Agree');
  await ann.arms('Menu');
  await ann.arms('Start the clocks');
  await expect(ann.page.getByText('two minutes after Bob is seen at the table, or in 7 days')).toBeVisible();

  await expect(async () => {
    await bob.page.keyboard.press('Shift');
    await expect(bob.page.getByText(/Ann may start them in [12]:\d\d/)).toBeVisible({ timeout: 1000 });
  }).toPass({ timeout: 30_000 });
  await bob.arms('Say no');
  await expect(ann.page.getByText('Bob said no')).toBeVisible();
  await expect(ann.page.getByText(/You may start them in [012]:\d\d/)).toBeVisible();

  await server.letTimePass(2 * MINUTE_MS);
  await ann.presses('Start the clocks now');
  await expect(bob.page.getByRole('timer')).toHaveText([/^5\d:\d\d$/, '60:00']);
});

test('the two minutes are shown rightly by a page whose timer has slept', async ({ venue }) => {
  const [ann, bob] = await venue.seatPlayers({ ...PLAN, clockMinutes: 60 });
  await bob.arms('Menu');
  await bob.arms('Pause the clocks');
  await ann.presses('Agree');
  await bob.page.evaluate((slept) => {
    const now = performance.now.bind(performance);
    performance.now = () => now() - slept;
  }, 60 * MINUTE_MS);
  await ann.arms('Menu');
  await ann.arms('Start the clocks');
  await bob.arms('Say no');
  await expect(bob.page.getByText(/Ann may start them in [12]:\d\d/)).toBeVisible();
});

test('an abandoned game is claimed, after a warning to both', async ({ venue, server }) => {
  const [ann, bob] = await venue.seatPlayers(PLAN);
  await server.letTimePass(10 * DAY_MS);
  await expect(
    ann.page.getByText('Unless you move, your opponent may claim this game in 4 days'),
  ).toBeVisible();
  await expect(bob.page.getByText('Unless Ann moves, you may claim this game in 4 days')).toBeVisible();

  await server.letTimePass(4 * DAY_MS);
  await bob.arms('Claim the win');
  await bob.page.getByRole('dialog').getByRole('button', { name: 'Claim the win' }).click();
  await expect(ann.result).toContainText('Survey Marines made no move for two weeks');
});

test('setting a browser’s clock does not change the time that it shows', async ({ venue }) => {
  const [ann] = await venue.seatPlayers({ ...PLAN, clockMinutes: 60 });
  const clock = ann.page.getByRole('timer').first();
  await ann.page.evaluate((later) => Object.assign(Date, { now: () => later }), Date.now() + DAY_MS);
  await expect(clock).not.toHaveText(await clock.innerText());
  await expect(clock).toHaveText(/^5\d:\d\d$/);
});

test('a new seat link puts the other device out, and keeps this one at the table', async ({
  venue,
  server,
}) => {
  const { seats } = await server.startGame(PLAN);
  const [ann, thief] = [await venue.sit(await venue.visit(seats[0])), await venue.visit(seats[0])];
  await venue.sit(thief);
  await ann.arms('Share');
  await ann.arms('New seat link');
  await ann.arms('Replace it');
  await expect(thief.getByRole('heading', { name: 'Not your seat' })).toBeVisible();

  await ann.page.getByLabel('Show on the front page').check();
  await ann.arms('Show the link');
  await thief.goto(await ann.page.getByLabel('Your seat, for another device').inputValue());
  await venue.sit(thief);
  await ann.page.keyboard.press('Escape');
  await expect(ann.page.getByText('The connection was lost')).toBeHidden();
  await ann.presses('Place for me');
});

test('on a phone, a player finds Share in the menu', async ({ venue }) => {
  const [ann] = await venue.seatPlayers(PLAN);
  await ann.page.setViewportSize(UPRIGHT);
  await expect(ann.button('Share')).toBeHidden();
  await ann.arms('Menu');
  await ann.arms('Share');
  await expect(ann.page.getByLabel('For spectators')).toHaveValue(/\/watch\//);
  await ann.page.keyboard.press('Escape');
  await expect(ann.button('Menu')).toBeFocused();
});
