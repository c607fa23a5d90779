import { expect, type Locator, type Page } from '@playwright/test';
import { baseOf } from '@sandtable/engine';
import type { Observer } from './observer.ts';
import { type Inches, inInches } from './places.ts';

/** What one person, player or spectator, sees of a game. */
export class Screen {
  readonly page: Page;
  readonly game: Observer;
  readonly prompt: Locator;
  readonly score: Locator;
  /** The score if the game ended now. */
  readonly projection: Locator;
  /** The side panel's card for a piece. */
  readonly card: Locator;
  readonly log: Locator;
  readonly refusal: Locator;
  /** The card beside a target or a ghost. */
  readonly forecast: Locator;
  readonly result: Locator;
  readonly canvas: Locator;

  constructor(page: Page, game: Observer) {
    this.page = page;
    this.game = game;
    this.prompt = page.locator('.bar-prompt h2');
    this.score = page.getByLabel('Score', { exact: true });
    this.projection = page.locator('.projection');
    this.card = page.locator('.side-card');
    this.log = page.locator('.log');
    this.refusal = page.getByRole('alert');
    this.forecast = page.locator('.forecast');
    this.result = page.getByRole('region', { name: 'Result' });
    this.canvas = page.locator('.tabletop canvas');
  }

  /** By its whole name, or the part before the colon: "Lasso" finds "Lasso: Ploy". */
  button(name: string): Locator {
    const escaped = name.replace(/[^\w\s]/g, '\\$&');
    return this.page.getByRole('button', { name: new RegExp(`^${escaped}(:|$)`) });
  }

  /** A piece of text that is pinned to the table, such as a ruler's length. */
  label(text: string): Locator {
    return this.page.locator('.tabletop .label').getByText(text, { exact: true });
  }

  placeOf(piece: string): Inches {
    return inInches(baseOf(this.game.piece(piece)).centre);
  }

  /** Waits until the table is drawn and shows at least this revision, and no move that is yet to be stored. Gives the one that it shows. */
  async reaches(revision: number): Promise<number> {
    const shown = await this.page.waitForFunction(
      (wanted) => {
        const game = document.querySelector<HTMLElement>(
          '.game:has(.tabletop canvas):not([data-unconfirmed])',
        );
        const now = Number(game?.dataset.revision);
        return now >= wanted && now;
      },
      Math.max(1, revision),
      { polling: 10 },
    );
    return (await shown.jsonValue()) as number;
  }

  /** Waits until neither this page nor the test knows more of the game than the other. */
  async catchUp(): Promise<void> {
    const shown = await this.reaches(this.game.revision);
    await this.game.until(() => this.game.revision >= shown);
  }

  /** How far the table is turned on this screen, clockwise. */
  quarterTurns(): Promise<number> {
    return this.page.locator('.tabletop').evaluate(({ style }) => {
      const [cos, sin] = ['--cos', '--sin'].map((name) => Number(style.getPropertyValue(name)));
      return (Math.round(Math.atan2(sin ?? 0, cos ?? 1) / (Math.PI / 2)) + 4) % 4;
    });
  }

  /** Where a point of the table is in the window. */
  pixelAt(point: Inches): Promise<{ x: number; y: number }> {
    return this.page.evaluate(([x, y]) => {
      const table = document.querySelector<HTMLElement>('.tabletop');
      if (!table) throw new Error('There is no table on the page');
      const read = (name: string) => Number.parseFloat(table.style.getPropertyValue(name));
      const { left, top } = table.getBoundingClientRect();
      const [across, down] = [x * read('--cos') - y * read('--sin'), x * read('--sin') + y * read('--cos')];
      return {
        x: left + read('--left') + across * read('--inch'),
        y: top + read('--top') + down * read('--inch'),
      };
    }, point);
  }
}

/** Everyone sees the same score, the same log and, once there is one, the same result. */
export async function expectAgreement(first: Screen, ...others: Screen[]): Promise<void> {
  const read = async (screen: Screen) => {
    await screen.catchUp();
    return screen.page
      .locator('.top-title, .score-points, .log > li, .result :is(header, li)')
      .allTextContents();
  };
  const expected = await read(first);
  expect(expected.length).toBeGreaterThan(2);
  for (const other of others) expect(await read(other)).toEqual(expected);
}
