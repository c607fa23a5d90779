import type { Length, Shape } from '@sandtable/geometry';
import type { Piece, Seat, Terrain, Zone } from './state.ts';

/** A data URL as a file has it or, once it is in a game, the id under which it is stored. */
export type Image = string;

export interface Layout {
  readonly id: string;
  readonly name: string;
  readonly terrain: readonly Terrain[];
  /** The second half of its terrain is the first, half a turn round the table's centre. */
  readonly symmetric?: true;
  /** What the mat is drawn as, in place of the scenario's. */
  readonly ground?: string;
  /** A picture to lie under the terrain. */
  readonly mat?: Image;
  readonly custom?: true;
}

/** Something that the host sets before a game: a number from `least` to `most`, or a switch if that is 1. */
export interface Setting {
  readonly id: string;
  readonly name: string;
  readonly description: string;
  /** Without it, 0. */
  readonly least?: number;
  readonly most: number;
  readonly value: number;
}

/** A scenario file once read. Each system extends it with its rule modules' parameters. */
export interface Scenario {
  readonly id: string;
  readonly name: string;
  readonly system: string;
  readonly summary: string;
  /** About how long it takes two people. */
  readonly minutes: number;
  /** What each seat is called, in seat order. A solo scenario has one, and the table plays the other side. */
  readonly roles: readonly string[];
  /** The rules decide who has which role, so a seat has none until play begins. */
  readonly rolesInPlay?: true;
  readonly width: Length;
  readonly depth: Length;
  readonly ground?: string;
  readonly zones: readonly Zone[];
  readonly tokens: readonly Piece[];
  /** The markers that the players will place, for its map. */
  readonly unplaced?: readonly Piece[];
  /** The parts of the table that its rules name, for its map. */
  readonly outlines?: readonly Shape[];
  readonly settings?: readonly Setting[];
  readonly layouts: readonly Layout[];
  /** A player supplied it, so its id does not identify a built-in one. The same goes for a layout or a force. */
  readonly custom?: true;
}

export type ScenarioHeading = Pick<Scenario, 'id' | 'name' | 'system' | 'custom'>;

/** Each system extends it with its units. */
export interface Force {
  readonly id: string;
  readonly name: string;
  readonly summary: string;
  /** The only seat that may field it, if it is not for both. */
  readonly seat?: Seat;
  /** The size of game that it is for, where a system has more than one. */
  readonly size?: number;
  /** Pictures of the owner's own models, by unit name. */
  readonly pictures?: readonly { readonly unit: string; readonly image: Image }[] | undefined;
  /** An advantage for one game, which only a campaign can give. */
  readonly edge?: object;
  readonly custom?: true;
}

/** How one unit, or else the force as a whole, differs between two lists. */
export interface ForceChange {
  readonly kind: 'new' | 'gone' | 'changed';
  readonly name: string;
  readonly details: readonly string[];
}

export function forcesFor(forces: readonly Force[], seat: Seat): Force[] {
  return forces.filter((force) => (force.seat ?? seat) === seat);
}

/** The forces that best match an opposing one: the nearest in size, and not the same force if there is another. */
export function rivalsOf(forces: readonly Force[], seat: Seat, opposing: Force): Force[] {
  const own = forcesFor(forces, seat);
  const gap = ({ size = 0 }: Force): number => Math.abs(size - (opposing.size ?? 0));
  const nearest = own.filter((force) => gap(force) === Math.min(...own.map(gap)));
  const others = nearest.filter(({ id }) => id !== opposing.id);
  return others.length > 0 ? others : nearest;
}

export interface Setup {
  readonly scenario: Scenario;
  readonly layout: Layout;
  readonly forces: readonly [Force, Force];
  /** Where the game takes place, in its forces' stories. */
  readonly location?: string;
}
