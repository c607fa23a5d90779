import {
  type Force,
  forcesFor,
  type Layout,
  type Random,
  type Refusal,
  rivalsOf,
  type Scenario,
  type Seat,
  type System,
  Unreadable,
} from '@sandtable/engine';
import { refuse } from './match.ts';

/** The id of one that ships, or the parsed file of one that a player has brought. */
export type Choice = string | object;

/** A stand-in for randomness that makes `pick` take the first item. */
export const FIRST: Random = () => 0;

export function pick<T>(items: readonly T[], random: Random): T {
  const item = items[Math.floor(random() * items.length)];
  if (item === undefined) throw new Error('There is nothing to choose from');
  return item;
}

export function pickRival({ forces }: System, seat: Seat, opposing: Force, random: Random): Force {
  return pick(rivalsOf(forces, seat, opposing), random);
}

export function noSuch(what: string, id: string, known: readonly string[]): Refusal {
  return refuse(`There is no ${what} “${id}”. Choose from: ${known.join(', ')}`);
}

export type Found<T> = { readonly item: T; readonly refusal?: undefined } | Refusal;

export function lookUp<T extends { readonly id: string }>(
  what: string,
  items: readonly T[],
  id: string,
): Found<T> {
  const item = items.find((candidate) => candidate.id === id);
  const known = items.map((candidate) => candidate.id);
  return item ? { item } : noSuch(what, id, known);
}

/** Reads a file that a player supplied. The server does so itself, whatever the browser has checked. */
export function bring<T extends Force | Layout | Scenario>(what: string, reader: () => T): Found<T> {
  try {
    return { item: { ...reader(), custom: true } };
  } catch (error) {
    if (error instanceof Unreadable) return refuse(`That ${what} cannot be played. ${error.message}`);
    throw error;
  }
}

/** The layout that someone asked for, or `otherwise` if they left it open. */
export function findLayout(
  system: System,
  scenario: Scenario,
  choice: Choice | undefined,
  otherwise: Layout,
): Found<Layout> {
  if (choice === undefined) return { item: otherwise };
  if (typeof choice === 'string') return lookUp('layout', scenario.layouts, choice);
  return bring('layout', () => system.readLayout(scenario, choice));
}

/** The same for a force, which must be one that this seat may field. */
export function findForce(
  system: System,
  seat: Seat,
  choice: Choice | undefined,
  otherwise: Force,
): Found<Force> {
  if (choice === undefined) return { item: otherwise };
  const own = forcesFor(system.forces, seat);
  const isShipped = system.forces.some(({ id }) => id === choice);
  const found =
    typeof choice === 'string'
      ? lookUp('force', isShipped ? system.forces : own, choice)
      : bring('force', () => system.readForce(choice));
  if (!found.refusal && found.item.custom && found.item.edge)
    return refuse(
      'That force cannot be played. Only a campaign gives an “edge”, so take it out of the force’s story',
    );
  if (found.refusal || (found.item.seat ?? seat) === seat) return found;
  const known = own.map((force) => force.id).join(', ');
  return refuse(
    `The force “${isShipped ? choice : found.item.name}” is for the other side. Choose from: ${known}`,
  );
}
