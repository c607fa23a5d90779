import type { Page } from '@playwright/test';
import { expect, test } from '../harness/test.ts';
import { concede } from '../workshop/steps.ts';
import { Entrant } from './entrant.ts';
import { Organiser } from './organiser.ts';

/** A table of the round in play. Its number is from 1. */
interface Table {
  readonly number: number;
  readonly names: readonly string[];
  /** Bots take the other seats. */
  readonly people: readonly Entrant[];
}

/** The lot pairs differently in every run, so the tables are read from the draft. */
async function publish(organiser: Organiser, round: number, everybody: readonly Entrant[]): Promise<Table[]> {
  const seating = await organiser.seating();
  await organiser.publishes(`round ${round}`);
  return Array.from({ length: Math.floor(seating.length / 2) }, (_, index) => {
    const names = seating.slice(2 * index, 2 * index + 2);
    return { number: index + 1, names, people: everybody.filter(({ name }) => names.includes(name)) };
  });
}

async function feature(organiser: Organiser, { number }: Table): Promise<void> {
  await organiser.opens('On air');
  await organiser.button('Choose a table').click();
  await organiser.button(new RegExp(`^Feature table ${number}`)).click();
  await expect(organiser.dialog).toBeHidden();
  await organiser.opens('Tables');
}

async function expectOnAir(overlay: Page, { names, people }: Table): Promise<void> {
  const game = people[0]?.page.url().split('/').at(-1);
  const shown = overlay.locator(`.overlay[data-game="${game}"]`);
  for (const name of names) await expect(shown).toContainText(name);
}

test('an event is run from its pages alone, and one overlay follows it to the end', async ({ venue }) => {
  const organiser = new Organiser(await venue.visit('/events/new'));
  await organiser.page.getByRole('radio', { name: /^Skirmish/ }).check();
  const link = await organiser.creates('Winter Open');

  async function enter(name: string): Promise<Entrant> {
    const entrant = await Entrant.signsUp(venue, link, name);
    await entrant.handsIn();
    return entrant;
  }
  const everybody = await Promise.all([enter('Ann'), enter('Bob'), enter('Cat'), enter('Dan')]);
  const [ann, , , dan] = everybody;
  await organiser.addsBots(2);
  await organiser.opens('On air');
  const overlay = await venue.visit(await organiser.page.getByLabel('The overlay’s link').inputValue());
  await expect(overlay.getByRole('region', { name: 'Event card' })).toContainText('Winter Open');

  /** Ann calls the judge, who gives her the game. */
  async function dispute(): Promise<void> {
    await ann.page.getByRole('button', { name: 'Menu' }).click();
    await ann.page.getByRole('button', { name: 'Call the judge…' }).click();
    await ann.page.getByLabel('What is it about?').fill('Bob is stalling');
    await ann.page.getByRole('button', { name: 'Call the judge', exact: true }).click();

    const calls = organiser.page.getByRole('list', { name: 'Calls for the judge' });
    await expect(calls).toContainText(/Ann calls you to table 1.*Bob is stalling/);
    await expect(organiser.page).toHaveTitle(/1 call for the judge/);
    await organiser.button('Answer').click();
    await organiser.button('Mark as answered').click();
    await organiser.rules('Award the game', async () => {
      await organiser.dialog.getByRole('radio', { name: 'Ann' }).check();
      await organiser.dialog.getByLabel('Reason').fill('Slow play');
    });
    await expect(calls).toBeEmpty();
  }

  const wins = new Map<string, number>();
  const addWin = (name = '') => wins.set(name, (wins.get(name) ?? 0) + 1);

  for (const round of [1, 2, 3]) {
    await organiser.pairs(`round ${round}`);
    if (round === 1) await organiser.seats('Ann', 'Bob');
    await expect(organiser.draft).toContainText('No rematches');
    const seating = await organiser.seating();
    expect(seating.includes('Dan')).toBe(round === 1);
    if (seating.length % 2 === 1) addWin(seating.at(-1));
    const tables = await publish(organiser, round, everybody);

    // Two bots would take minutes, so the judge makes their game a draw.
    for (const { number } of tables.filter(({ people }) => people.length === 0)) {
      await organiser.button(`Judge table ${number}`).click();
      await organiser.rules('Award the game');
    }

    // The last table is featured, since the overlay would pick the first by itself. It also ends first, since the
    // overlay lingers on a result.
    const attended = tables.filter(({ people }) => people.length > 0).reverse();
    const featured = attended[0] as Table;
    await feature(organiser, featured);
    await Promise.all(attended.flatMap(({ people }) => people.map((person) => person.goesToTable())));
    await expectOnAir(overlay, featured);

    for (const { number, names, people } of attended) {
      const loser = people.at(-1) as Entrant;
      if (round === 1 && number === 1) await dispute();
      else await concede(await loser.sits());
      const winner = names.find((name) => name !== loser.name);
      addWin(winner);
      const wonBy = organiser
        .table(number)
        .locator('p', { has: organiser.page.getByRole('img', { name: 'won' }) });
      await expect(wonBy.locator('bdi')).toHaveText(winner ?? '');
      await Promise.all(people.map((person) => person.returnsToEvent()));
    }

    if (round === 1) {
      await dan.dropsOut();
      await organiser.opens('Entrants');
      await expect(organiser.entrant('Dan')).toContainText('Dropped out');
    }
  }

  await expect(organiser.step).toContainText(/ wins/);
  const champion = (await organiser.step.getByRole('heading').innerText()).replace(/ wins$/, '');
  expect(wins.get(champion)).toBe(Math.max(...wins.values()));
  await expect(overlay.getByRole('region', { name: 'Event card' })).toContainText(champion);
  await ann.page.getByRole('link', { name: 'Judge’s log' }).click();
  await expect(ann.page.getByRole('region', { name: 'Judge’s log' })).toContainText('Slow play');
});
