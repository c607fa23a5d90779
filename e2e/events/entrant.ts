import { expect, type Locator, type Page } from '@playwright/test';
import type { Player } from '../harness/player.ts';
import type { Venue } from '../harness/venue.ts';

/** Somebody at an event's page, in a browser of their own. */
export class Entrant {
  readonly page: Page;
  readonly name: string;
  private readonly venue: Venue;
  private readonly url: string;

  private constructor(venue: Venue, page: Page, name: string) {
    this.venue = venue;
    this.page = page;
    this.name = name;
    this.url = page.url();
  }

  /** Follows the event's link and signs up, or enters late. They have no list yet. */
  static async signsUp(venue: Venue, url: string, name: string): Promise<Entrant> {
    const entrant = new Entrant(venue, await venue.visit(url), name);
    await entrant.part.getByLabel('Your name').fill(name);
    await entrant.button(/^(Sign up|Enter late)$/).click();
    await expect(entrant.part).toContainText(`Playing as ${name}`);
    return entrant;
  }

  /** The top of the page, which is their own. */
  get part(): Locator {
    return this.page.getByRole('region', { name: 'Your part' });
  }

  /** The heading that says what to do next. */
  get step(): Locator {
    return this.part.getByRole('heading', { level: 2 }).first();
  }

  button(name: string | RegExp): Locator {
    return this.part.getByRole('button', { name, exact: true });
  }

  /** Names are wrapped in invisible marks, which this leaves out. */
  async isTold(step: string | RegExp): Promise<void> {
    const words = async () => (await this.step.textContent())?.replace(/[\u2068\u2069]/g, '');
    await expect.poll(words).toMatch(step);
  }

  /** Offers the list that is wanted: the force of that name, or else the one that is picked already. */
  async triesToHandIn(force?: string): Promise<void> {
    if (force) await this.part.getByRole('radio', { name: force }).check();
    await this.button('Hand in this list').click();
  }

  async handsIn(force?: string): Promise<void> {
    await this.triesToHandIn(force);
    await expect(this.step).toBeFocused();
  }

  async checksIn(): Promise<void> {
    await this.button('Check in').click();
    await expect(this.button('Check in')).toBeHidden();
  }

  /** Waits to be paired, and presses the button. The game may still be waiting for their opponent. */
  async goesToTable(): Promise<void> {
    await this.part.getByRole('link', { name: 'Go to your table' }).click();
    await this.page.waitForURL('**/play/*');
  }

  /** Waits for the game to begin, which needs both players to have gone to the table. */
  sits(): Promise<Player> {
    return this.venue.sit(this.page);
  }

  async returnsToEvent(): Promise<void> {
    await this.page.goto(this.url);
    await expect(this.step).toBeVisible();
  }

  async dropsOut(): Promise<void> {
    await this.button('Drop out').click();
    await this.page.getByRole('dialog').getByRole('button', { name: 'Drop out' }).click();
    await expect(this.button('Drop out')).toBeHidden();
  }

  async rejoins(): Promise<void> {
    await this.button('Rejoin').click();
    await expect(this.button('Drop out')).toBeVisible();
  }
}
