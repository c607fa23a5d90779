import type { Point } from '@sandtable/geometry';
import type { Brush } from '../skin.ts';
import { placed } from './draw.ts';

/** Browsers round tiny font sizes, so letters are set this large and scaled down to inches. */
const FONT_SIZE = 100;
const FONT = `600 ${FONT_SIZE}px "Barlow Condensed", "Arial Narrow", sans-serif`;
const CAP_HEIGHT = 0.7;

/** A canvas does not wait for a font, so load it before painting. If it fails to load, the fallback font is used. */
export async function loadFont(): Promise<void> {
  await document.fonts.load(FONT).catch(() => undefined);
}

export function textWidth(brush: Brush, text: string, size: number): number {
  brush.font = FONT;
  return (brush.measureText(text).width * size) / FONT_SIZE;
}

/** Paints capitals centred on a point, narrowed if they are wider than `room`. */
export function paintText(
  brush: Brush,
  text: string,
  at: Point,
  size: number,
  ink: string,
  room: number,
): void {
  placed(brush, at, 0, () => {
    brush.scale(size / FONT_SIZE, size / FONT_SIZE);
    brush.font = FONT;
    brush.textAlign = 'center';
    brush.fillStyle = ink;
    brush.fillText(text, 0, (FONT_SIZE * CAP_HEIGHT) / 2, (room * FONT_SIZE) / size);
  });
}
