import { type Locator, test } from '@playwright/test';
import type { Decision } from '@sandtable/engine';
import { type Inches, inInches, type Place, visiblePart } from './places.ts';
import { Screen } from './screen.ts';

/** Someone with a seat, whatever they work the table with. */
export class Seated extends Screen {
  /** Until the table has taken its own steps, and the page shows them. */
  async waitsForTable(): Promise<void> {
    await this.game.rests();
    await this.catchUp();
  }

  /** Until the page has answered a moot question by itself. */
  waitsOut({ prompt }: Decision): Promise<void> {
    return this.game.until(() => this.game.state.awaiting?.prompt !== prompt);
  }

  cardButton(name: string): Locator {
    return this.forecast.getByRole('button', { name });
  }

  /** Gives a command by a button, with a second press if the first only shows what it would do. */
  protected commandsByButton(
    title: string,
    press: () => Promise<void>,
    confirm: () => Promise<void>,
  ): Promise<void> {
    return this.commands(title, async () => {
      const before = await this.page.locator('.game').getAttribute('data-revision');
      await press();
      const outcome = await this.page.waitForFunction(
        (revision) =>
          document.querySelector(`.game[data-revision="${revision}"]:not([data-unconfirmed])`)
            ? document.querySelector('.forecast-summary') && 'shown'
            : 'given',
        before,
        { polling: 10 },
      );
      if ((await outcome.jsonValue()) === 'shown') await confirm();
    });
  }

  protected pointOf(place: Place): Inches {
    return typeof place === 'string' ? inInches(visiblePart(this.game.state, this.game.piece(place))) : place;
  }

  /** Makes a gesture, and waits until the server has accepted its command. */
  protected commands(title: string, gesture: () => Promise<void>): Promise<void> {
    const step = async () => {
      await this.waitsForTable();
      const before = this.game.revision;
      await gesture();
      await this.reaches(before + 1);
      await this.game.until(() => this.game.revision > before);
    };
    return test.step(title, step, { box: true });
  }
}
