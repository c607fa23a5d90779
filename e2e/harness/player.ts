import type { Locator } from '@playwright/test';
import { baseOf } from '@sandtable/engine';
import { subtract } from '@sandtable/geometry';
import { pressKey } from './deliberate.ts';
import { type Inches, inInches, type Place, visiblePart } from './places.ts';
import { Seated } from './seated.ts';

/** Someone at a screen with a mouse and a keyboard, and no other way to reach the game. */
export class Player extends Seated {
  /** From the middle of the piece in hand to where it was taken hold of. */
  private grip: Inches = [0, 0];

  // These gestures give a command, and wait until the server has accepted it.

  presses(button: string | Locator): Promise<void> {
    return this.commandsByButton(
      `press ${button}`,
      () => this.locate(button).click(),
      () => this.cardButton('Confirm').click(),
    );
  }

  /** Presses a button, and says yes to the question that follows. */
  confirms(button: string): Promise<void> {
    return this.commands(`confirm ${button}`, async () => {
      await this.button(button).click();
      await this.page.getByRole('dialog').getByRole('button', { name: button }).click();
    });
  }

  types(key: string): Promise<void> {
    return this.commands(`type ${key}`, () => pressKey(this.page, key));
  }

  clicks(place: Place): Promise<void> {
    return this.commands(`click ${place}`, () => this.triesToClick(place));
  }

  async drags(piece: string, to: Place): Promise<void> {
    await this.picksUp(piece);
    await this.pointsAt(to);
    await this.drops();
  }

  drops(): Promise<void> {
    return this.commands('drop', () => this.letsGo());
  }

  // These prepare a command, or are expected to be refused.

  async triesToPress(button: string | Locator): Promise<void> {
    // Forced, since a button that is unavailable still takes a press, to say why.
    await this.locate(button).click({ force: true });
  }

  /** Presses a button that gives no command yet: a tool, an extra or a menu. */
  async arms(button: string | Locator): Promise<void> {
    await this.waitsForTable();
    await this.locate(button).click();
  }

  async triesToClick(place: Place): Promise<void> {
    await this.pointsAt(place);
    await this.page.mouse.down();
    await this.page.mouse.up();
  }

  selects(piece: string): Promise<void> {
    return this.triesToClick(piece);
  }

  async picksUp(name: string): Promise<void> {
    await this.pointsAt(name);
    await this.page.mouse.down();
    const piece = this.game.piece(name);
    const held = visiblePart(this.game.state, piece);
    // A press becomes a drag only once it has moved.
    const { x, y } = await this.pixelAt(inInches(held));
    await this.page.mouse.move(x + 10, y);
    this.grip = inInches(subtract(held, baseOf(piece).centre));
  }

  /** Drags a member of a group, which leaves the group's move as a draft. */
  async leads(member: string, to: Place): Promise<void> {
    await this.picksUp(member);
    await this.pointsAt(to);
    await this.letsGo();
  }

  /** With a piece in hand, it is the middle of the piece that is brought there. */
  async pointsAt(place: Place): Promise<void> {
    await this.waitsForTable();
    const [at, grip] = [this.pointOf(place), this.grip];
    const { x, y } = await this.pixelAt([at[0] + grip[0], at[1] + grip[1]]);
    await this.page.mouse.move(x, y);
  }

  async letsGo(): Promise<void> {
    await this.page.mouse.up();
    this.grip = [0, 0];
  }

  /** Drags whatever is at a place, such as a ghost. */
  async dragsBetween(from: Place, to: Place): Promise<void> {
    await this.pointsAt(from);
    await this.page.mouse.down();
    await this.pointsAt(to);
    await this.letsGo();
  }

  async measures(from: Place, to: Place): Promise<void> {
    await this.pointsAt(from);
    await this.page.mouse.down({ button: 'right' });
    await this.pointsAt(to);
    await this.page.mouse.up({ button: 'right' });
  }

  private locate(button: string | Locator): Locator {
    return typeof button === 'string' ? this.button(button) : button;
  }
}
