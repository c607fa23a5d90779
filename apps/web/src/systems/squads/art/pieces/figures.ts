import type { Figure } from '@sandtable/systems/squads';

/** An SVG path on a grid whose origin is the middle of a base of radius 12. A figure faces up. */
export interface Part {
  readonly of: 'armour' | 'metal' | 'pennant';
  readonly path: string;
  /** If set, the path is stroked this thick and not filled, as for a leg or a barrel. */
  readonly thick?: number;
  /** Whether the part is mirrored on the figure's other side. */
  readonly paired?: boolean;
}

function oval(x: number, y: number, across: number, down = across): string {
  return `M${x - across} ${y}a${across} ${down} 0 1 0 ${across * 2} 0a${across} ${down} 0 1 0 ${-across * 2} 0Z`;
}

/** Each figure's parts, from the ground up. The figures differ in outline, which is all that shows when zoomed out. */
export const PARTS: Readonly<Record<Figure, readonly Part[]>> = {
  trooper: [
    { of: 'metal', path: 'M-3.6 3H3.6V7.6H-3.6Z' },
    { of: 'armour', path: 'M-5.6 1L-4 -4L2.6 -6M6 1L5 -3', thick: 2.6 },
    { of: 'metal', path: 'M3.6 -1V-11.5', thick: 2.2 },
    { of: 'armour', path: oval(0, 1.8, 6.6, 3.6) },
    { of: 'armour', path: oval(5.6, 1.6, 2.7, 3.1), paired: true },
    { of: 'pennant', path: oval(0, 0.6, 3.5, 3.8) },
    { of: 'metal', path: 'M-2.6 -1.2Q0 -4.8 2.6 -1.2Q0 -2.4 -2.6 -1.2Z' },
  ],
  gunner: [
    { of: 'metal', path: 'M0 -3L6.4 -6.6', thick: 1.3, paired: true },
    { of: 'metal', path: 'M1.1 -2V-12', thick: 1.5, paired: true },
    { of: 'metal', path: 'M-2.6 -12.4H2.6V-10.2H-2.6Z' },
    { of: 'armour', path: 'M-8 -1.2L-6 -4.2L0 -5.6L6 -4.2L8 -1.2L0 -2.4Z' },
    { of: 'metal', path: oval(2.4, 7.2, 2), paired: true },
    { of: 'armour', path: 'M5 3.4L2 -0.8', thick: 2.2, paired: true },
    { of: 'armour', path: oval(0, 4, 6.6, 2.9) },
    { of: 'pennant', path: oval(0, 3, 2.9, 3.1) },
  ],
  scout: [
    { of: 'metal', path: 'M2.6 0V-12', thick: 1.4 },
    { of: 'armour', path: 'M0 -5.4Q5 -4 7.6 7L3 5.2L0 9L-3 5.2L-7.6 7Q-5 -4 0 -5.4Z' },
    { of: 'metal', path: 'M1.6 1.5L3 5', thick: 0.3, paired: true },
    { of: 'pennant', path: 'M0 -4.6C4.4 -4.4 4 1 0 4C-4 1 -4.4 -4.4 0 -4.6Z' },
  ],
  walker: [
    { of: 'metal', path: 'M3 -2L7 -3.6L7.8 -6.4M3 3L7 4L7.4 7', thick: 1.7, paired: true },
    {
      of: 'armour',
      path: 'M6 -8.6L9 -8.2L9.6 -4.6L6.6 -4.2ZM6.2 4.6L9.2 4.8L8.8 8.4L5.8 8.8Z',
      paired: true,
    },
    { of: 'metal', path: 'M1.5 -4V-11.4', thick: 1.3, paired: true },
    { of: 'armour', path: 'M-3 -6.4H3L5.4 -3V4.4L3.4 7.4H-3.4L-5.4 4.4V-3Z' },
    { of: 'metal', path: 'M4.4 -2H7.4V2.2H4.4Z', paired: true },
    { of: 'metal', path: 'M-2.4 4.2H2.4M-2 5.8H2', thick: 0.5 },
    { of: 'pennant', path: 'M-1.8 -4.4H1.8L3 -2V2.2H-3V-2Z' },
    { of: 'metal', path: 'M-1.3 -3.4H1.3L1.9 -1.8H-1.9Z' },
  ],
  drone: [
    { of: 'armour', path: 'M1 1L7.6 4.4L6.6 7.6L1 4.4Z', paired: true },
    { of: 'armour', path: 'M1 -3L10.4 -6.4L9.6 -0.6L1 2.4Z', paired: true },
    { of: 'metal', path: 'M3.6 -1.2L8.4 -3.4', thick: 0.5, paired: true },
    { of: 'metal', path: 'M0 -10L1.8 -4V4L0 9.6L-1.8 4V-4Z' },
    { of: 'pennant', path: oval(0, -0.6, 2.9, 4.2) },
  ],
  crawler: [
    {
      of: 'armour',
      path: 'M2 -2L6.2 -4L7.6 -7.4M2 0L7 -0.4L10 1.6M2 2L6 4L7.2 7.8',
      thick: 1.4,
      paired: true,
    },
    { of: 'metal', path: 'M1 -5.6Q5.4 -7.6 1 -11.4Q2.4 -8 0 -7Z', paired: true },
    { of: 'armour', path: oval(0, -4.2, 2.9, 2.7) },
    { of: 'armour', path: 'M0 -3C6.4 -3 5.4 5.4 0 10C-5.4 5.4 -6.4 -3 0 -3Z' },
    { of: 'pennant', path: 'M0 -1.6L3 0.8L0 7L-3 0.8Z' },
  ],
  brute: [
    { of: 'metal', path: 'M5 -3L9.2 -3Q9.4 -9 2.4 -11Q6 -7.4 5 -3Z', paired: true },
    { of: 'metal', path: 'M1.6 6L4.6 9.4L5.2 4.6Z', paired: true },
    { of: 'armour', path: 'M6.4 2.4L7.4 -2.6', thick: 3.8, paired: true },
    { of: 'armour', path: oval(0, -3, 2.6, 3) },
    { of: 'armour', path: 'M0 -2.4L6 -1.4L8 3L4.4 6.4L0 7.8L-4.4 6.4L-8 3L-6 -1.4Z' },
    { of: 'pennant', path: 'M0 -0.8L4.2 0.6L2.6 4.6L0 6L-2.6 4.6L-4.2 0.6Z' },
  ],
};
