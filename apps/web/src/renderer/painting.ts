import { INCH } from '@sandtable/geometry';
import { CanvasSource, type Sprite, Texture } from 'pixi.js';
import type { Brush } from '../systems/skin.ts';

/** A texture that was painted in inches, and how many pixels it has to the inch. */
export interface Painting {
  readonly texture: Texture;
  readonly detail: number;
}

/** `width` and `depth` are in inches. The origin is the top left corner. */
export function paint(
  width: number,
  depth: number,
  detail: number,
  painter: (brush: Brush) => void,
): Painting {
  const canvas = document.createElement('canvas');
  canvas.width = Math.ceil(width * detail);
  canvas.height = Math.ceil(depth * detail);
  const brush = canvas.getContext('2d');
  if (!brush) throw new Error('This browser has no 2D canvas');
  brush.scale(detail, detail);
  painter(brush);
  return { detail, texture: new Texture({ source: new CanvasSource({ resource: canvas }) }) };
}

/** A square painting with the origin in its middle, and `reach` inches to each side. */
export function paintAround(reach: number, detail: number, painter: (brush: Brush) => void): Painting {
  const half = Math.ceil(reach * detail) / detail;
  return paint(2 * half, 2 * half, detail, (brush) => {
    brush.translate(half, half);
    painter(brush);
  });
}

export function showPainting(sprite: Sprite, { texture, detail }: Painting): Sprite {
  sprite.texture = texture;
  sprite.scale.set(INCH / detail);
  return sprite;
}
