import type { Colour } from '../../paint/colour.ts';

/** Shadows and outlines, which are violet under this sky. */
export const DUSK: Colour = [265, 36, 9];
/** The light that lives in the plain's plants and old stones. It is no seat's colour. */
export const GLOW: Colour = [160, 85, 68];
/** What the fallen city was built of. */
export const MASONRY: Colour = [40, 14, 66];
