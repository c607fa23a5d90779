import { expectAgreement } from '../harness/screen.ts';
import { expect, test } from '../harness/test.ts';

test('a seat’s secret leaves the address bar and the history, and the seat is kept', async ({
  venue,
  server,
}) => {
  const { id, seats } = await server.startGame({ scenario: 'trapped' });
  expect(seats[1]).toContain('#');
  const bob = await venue.sit(await venue.visit(seats[1]));
  await expect(bob.page).toHaveURL(`/play/${id}`);
  await bob.page.reload();
  await expect(bob.prompt).toHaveText('Place Search Token 1 of 5');
  await bob.page.goBack();
  await expect(bob.page).toHaveURL('about:blank');
});

test('two tabs on one seat both stay current, and either can play', async ({ venue }) => {
  const [ann, bob] = await venue.seatPlayers({ scenario: 'trapped' });
  const tab = await bob.page.context().newPage();
  await tab.goto(bob.page.url());
  const bobAgain = await venue.sit(tab);

  await bob.clicks([12, 15]);
  await expect(bobAgain.prompt).toHaveText('Waiting for Ann');
  await ann.clicks([24, 9]);
  await bobAgain.clicks([24, 15]);
  await expectAgreement(ann, bob, bobAgain);

  await tab.close();
  await ann.presses('Place for me');
  await bob.presses('Place for me');
  // With no “away”: the tab that closed did not take the seat with it.
  await expect(ann.prompt).toHaveText('Waiting for Bob');
});

test('a player may concede out of turn, once they confirm it', async ({ venue }) => {
  const [ann, bob] = await venue.seatPlayers({ scenario: 'trapped' });
  await ann.arms('Menu');
  await ann.arms('Concede');
  await ann.arms('Keep playing');
  await expect(bob.prompt).toHaveText('Place Search Token 1 of 5');

  await ann.arms('Menu');
  await ann.confirms('Concede');
  const [loser, winner] = ann.game.state.sides;
  await expect(bob.result.getByRole('heading', { name: `${winner.name} win` })).toBeVisible();
  await expect(bob.result).toContainText(`${loser.name} conceded`);
  await expectAgreement(ann, bob);
});
