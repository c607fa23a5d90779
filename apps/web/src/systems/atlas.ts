import type { ComponentType } from 'preact';

/** Every atlas is drawn on a sheet of this size. */
export const SHEET = { width: 1200, height: 800 } as const;

export type Spot = readonly [x: number, y: number];

/** A Location's part of the sheet. */
export interface Site {
  /** A closed SVG path. */
  readonly border: string;
  /** The middle of its plaque's top edge. */
  readonly plaque: Spot;
  /** The foot of its holder's flagpole. */
  readonly flag: Spot;
  /** Where the crews that live there pitch their tents. */
  readonly pitches: readonly Spot[];
}

/** The country that a system's campaigns are fought over. Its parts are the contents of an `svg`. */
export interface Atlas {
  /** Under the territories' colours. */
  readonly Ground: ComponentType;
  /** Over them. */
  readonly Landmarks: ComponentType;
  /** By the Location's name. */
  readonly sites: Readonly<Record<string, Site>>;
  /** What lies between the sites, and belongs to nobody. */
  readonly wilds: { readonly name: string; readonly at: Spot };
}
