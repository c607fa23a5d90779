import { test } from '@playwright/test';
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
