import { expect, type Locator } from '@playwright/test';
import {
  type Command,
  checkFlips,
  type Decision,
  type FlipInput,
  type FormationInput,
  type Offer,
  type PathInput,
  routesOf,
} from '@sandtable/engine';
import { routeEnd, routeLength } from '@sandtable/geometry';
import { inInches } from './places.ts';
import type { Player } from './player.ts';
import type { Screen } from './screen.ts';

/** Offers that differ only in their piece share one button. */
export function buttonFor({ page }: Screen, { offers }: Decision, offer: Offer): Locator {
  const isShared = offer.role === 'extra';
  const first = isShared && offers.find(({ role, label }) => role === 'extra' && label === offer.label);
  return page.locator(`[data-offer="${(first || offer).id}"]`);
}

/** Brings a piece's actions, or the side's extras, to the action bar. */
async function bringToHand(player: Player, decision: Decision, offer: Offer): Promise<void> {
  if (offer.role === 'extra') {
    const menu = player.page.locator('.bar-menu [aria-expanded=false]');
    if (await menu.isVisible()) await menu.click();
  } else if (offer.role === 'action' && offer.piece && offer.piece !== decision.focus) {
    const { at, name } = player.game.piece(offer.piece);
    await (at ? player.selects(offer.piece) : player.arms(name));
  }
}

async function choose(player: Player, button: Locator, offer: Offer): Promise<void> {
  await (offer.confirm ? player.confirms(offer.label) : player.presses(button));
}

/** Alt stops the pointer from snapping to a place other than the one that was chosen. */
async function exactly(player: Player, gesture: () => Promise<void>): Promise<void> {
  await player.page.keyboard.down('Alt');
  await gesture();
  await player.page.keyboard.up('Alt');
}

async function travel(player: Player, piece: string, { from }: PathInput, command: Command): Promise<void> {
  const end = command.route?.at(-1) ?? from;
  const staysPut = end.x === from.x && end.y === from.y;
  if (staysPut) await player.clicks(inInches(from));
  else await exactly(player, () => player.drags(piece, inInches(end)));
}

/** One drag, with Space at each landing. A disk is only carried over a place where it could not stay. */
async function flip(player: Player, piece: string, input: FlipInput, { route = [] }: Command): Promise<void> {
  const landings = route.filter((_, index) => !checkFlips(input, [input.from, ...route.slice(0, index + 1)]));
  await player.picksUp(piece);
  for (const landing of landings.slice(0, -1)) {
    await exactly(player, () => player.pointsAt(inInches(landing)));
    await player.page.keyboard.press('Space');
  }
  await exactly(player, async () => {
    await player.pointsAt(inInches(landings.at(-1) ?? input.from));
    await player.drops();
  });
}

/** The member that goes furthest, and where it ends. */
export function leadOf(input: FormationInput, command: Command) {
  const routes = routesOf(input, command);
  const lengths = routes.map(routeLength);
  const member = lengths.indexOf(Math.max(...lengths));
  return { member, goal: routeEnd(routes[member] ?? [{ x: 0, y: 0 }]) };
}

/** Leads a group by one member, and leaves the others' routes to the table. */
async function lead(player: Player, input: FormationInput, command: Command): Promise<void> {
  const { member, goal } = leadOf(input, command);
  if (!input.march) return player.clicks(inInches(goal));
  await player.leads(input.members[member] ?? '', inInches(goal));
  await (command.target ? player.clicks(command.target) : player.types('Enter'));
}

/** Gives a command for round bases as a person would, with the mouse. */
export async function giveByPointer(player: Player, decision: Decision, command: Command): Promise<void> {
  if (decision.moot) return player.waitsOut(decision);
  const offer = decision.offers.find(({ id }) => id === command.offer);
  if (!offer) throw new Error(`${command.offer} is not on offer`);
  const { input, piece = '' } = offer;
  const button = buttonFor(player, decision, offer);
  await player.catchUp();
  await bringToHand(player, decision, offer);
  if (input.kind === 'choose') return choose(player, button, offer);

  const targets = input.kind === 'pick' ? input.targets.filter(({ unavailable }) => !unavailable) : [];
  if (offer.role === 'extra' && targets.length === 1) return player.presses(button);

  // A piece with a single action has no button for it.
  const siblings = decision.offers.filter((other) => other.role === 'action' && other.piece === piece);
  if (offer.role === 'extra' || siblings.length > 1 || input.kind === 'path') await player.arms(button);
  for (const option of offer.options ?? []) {
    if (!command.options?.includes(option.id)) continue;
    const toggle = player.page.locator('.toggle').and(player.button(option.label));
    await player.arms(toggle);
    await expect(toggle).toHaveAttribute('aria-pressed', 'true');
  }

  if (input.kind === 'pick') return player.clicks(command.target ?? '');
  if (input.kind === 'formation') return lead(player, input, command);
  if (input.kind === 'path') return travel(player, piece, input, command);
  if (input.kind === 'flip') return flip(player, piece, input, command);
  if (input.kind !== 'place') throw new Error('A drag cannot spell out a given drill or facing');
  const point = inInches(command.point ?? { x: 0, y: 0 });
  const isMoved = input.radius > 0 && player.game.piece(piece).at;
  await exactly(player, () => (isMoved ? player.drags(piece, point) : player.clicks(point)));
}
