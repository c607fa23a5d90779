import { expect, type Locator, type Page } from '@playwright/test';

/** Somebody who runs an event from its pages alone. */
export class Organiser {
  readonly page: Page;

  constructor(page: Page) {
    this.page = page;
  }

  /** What the page says to do next. */
  get step(): Locator {
    return this.page.getByRole('region', { name: 'Next step' });
  }

  get dialog(): Locator {
    return this.page.getByRole('dialog').last();
  }

  get draft(): Locator {
    return this.page.getByRole('region', { name: 'Pairings to review' });
  }

  button(name: string | RegExp, within: Page | Locator = this.page): Locator {
    return within.getByRole('button', { name, exact: true });
  }

  entrant(name: string): Locator {
    const list = this.page.getByRole('region', { name: 'Entrants' });
    return list.getByRole('listitem').filter({ has: this.button(`Manage ${name}`) });
  }

  table(number: number): Locator {
    return this.page.getByRole('listitem', { name: `Table ${number}`, exact: true });
  }

  /** An entrant's button in the draft. Their points may follow their name. */
  seatOf(name: string): Locator {
    return this.draft.getByRole('button').filter({ has: this.page.getByText(name, { exact: true }) });
  }

  /** The draft's names, table by table, and then the bye's. */
  seating(): Promise<string[]> {
    return this.draft.locator('button bdi').allTextContents();
  }

  /** From the form, with whatever else has been chosen there. Gives the link for players. */
  async creates(name: string): Promise<string> {
    await this.page.getByLabel('Name', { exact: true }).fill(name);
    await this.button('Create the event').click();
    return this.page.getByLabel('The link for players').inputValue();
  }

  async opens(tab: string): Promise<void> {
    await this.button(tab, this.page.getByRole('navigation')).click();
  }

  async addsBots(count: number): Promise<void> {
    for (let number = 1; number <= count; number += 1) {
      await this.button('Add a random bot').click();
      await expect(this.entrant(`Random bot ${number}`)).toBeVisible();
    }
  }

  async pairs(round: string): Promise<void> {
    await this.button(`Pair ${round}`).click();
    await expect(this.draft).toBeVisible();
  }

  /** Swaps entrants until the draft begins with these names. */
  async seats(...names: string[]): Promise<void> {
    for (const [place, name] of names.entries()) {
      const sitting = (await this.seating())[place] ?? '';
      if (sitting === name) continue;
      await this.seatOf(sitting).click();
      await this.seatOf(name).click();
      await expect.poll(async () => (await this.seating())[place]).toBe(name);
    }
  }

  /** Presses a button, and says yes to the question that follows. */
  async confirms(button: string): Promise<void> {
    await this.button(button).click();
    await this.button(button, this.dialog).click();
  }

  /** Ends a game from the judge's dialog, which must be open. */
  async rules(ruling: string, fill?: () => Promise<void>): Promise<void> {
    await this.button(`${ruling}…`).click();
    await fill?.();
    await this.button(ruling).click();
    await expect(this.button('Amend the result…')).toBeVisible();
    await this.button('Close').click();
  }

  async publishes(round: string): Promise<void> {
    await this.confirms(`Publish ${round}`);
    await expect(this.draft).toBeHidden();
  }
}
