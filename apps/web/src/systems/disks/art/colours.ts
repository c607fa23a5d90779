import type { Colour } from '../../paint/colour.ts';

/** The colour of the dead, and the ground that they rise from. */
export const GHOST_LIGHT: Colour = [162, 85, 66];

/** The colour of Raven and his spells. */
export const SORCERY: Colour = [272, 85, 68];
