import type { Colour } from '../../paint/colour.ts';

/** Shadows and outlines, which are violet under this sky. */
export const DUSK: Colour = [265, 36, 9];
/** The glow of the plants and old stones. It differs from both seats' colours. */
export const GLOW: Colour = [160, 85, 68];
/** What the fallen city was built of. */
export const MASONRY: Colour = [40, 14, 66];
