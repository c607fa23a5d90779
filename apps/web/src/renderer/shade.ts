import type { Constraint, Table } from '@sandtable/engine';
import {
  add,
  type Circle,
  corners,
  cross,
  distance,
  dot,
  heading,
  INCH,
  type Length,
  outline,
  type Point,
  radians,
  type Shape,
  scale,
} from '@sandtable/geometry';
import { Sprite, Texture } from 'pixi.js';
import type { Brush } from '../systems/skin.ts';
import { type Painting, paint, showPainting } from './painting.ts';

const DETAIL = 36;
const HATCH_PX = DETAIL / 3;
const MOST_KEPT = 3;
const DARK = '#0c0e14';

/** The outline of everything within `margin` of a shape: a quarter circle about each corner. */
function around(shape: Shape, margin: Length): Path2D {
  const { centre } = shape;
  const pivots = shape.kind === 'box' ? corners(shape) : [centre, centre, centre, centre];
  const radius = Math.max(0, margin + (shape.kind === 'circle' ? shape.radius : 0));
  const start = shape.kind === 'box' ? radians(shape.angle) : 0;
  const path = new Path2D();
  for (const [quarter, { x, y }] of pivots.entries()) {
    path.arc(x, y, radius, start + (quarter * Math.PI) / 2, start + ((quarter + 1) * Math.PI) / 2);
  }
  return path;
}

function coverOutside(brush: Brush, table: Table, shapes: readonly Shape[], margin: Length): void {
  brush.save();
  for (const shape of shapes) {
    const rest = around(shape, margin);
    rest.rect(0, 0, table.width, table.depth);
    brush.clip(rest, 'evenodd');
  }
  brush.fillRect(0, 0, table.width, table.depth);
  brush.restore();
}

/** The ground behind a screen, as far as `reach` from the eye. */
function coverShadow(brush: Brush, eye: Point, screen: Shape, reach: Length): void {
  const bearing = heading(eye, screen.centre);
  const angles = outline(eye, screen).map((edge) => Math.atan2(cross(bearing, edge), dot(bearing, edge)));
  const edges = screen.kind === 'box' ? corners(screen) : tangentPoints(eye, screen);
  const [left, right] = [Math.min(...angles), Math.max(...angles)];
  const ahead = Math.atan2(bearing.y, bearing.x);
  const shadow = new Path2D();
  for (const angle of [right, left]) {
    const { x, y } = edges[angles.indexOf(angle)] ?? screen.centre;
    shadow.lineTo(x, y);
  }
  shadow.arc(eye.x, eye.y, reach, ahead + left, ahead + right);
  brush.fill(shadow);
}

function tangentPoints(eye: Point, round: Circle): Point[] {
  const length = Math.sqrt(distance(eye, round.centre) ** 2 - round.radius ** 2);
  return outline(eye, round).map((edge) => add(eye, scale(edge, length)));
}

function cover(brush: Brush, table: Table, limit: Constraint): void {
  switch (limit.kind) {
    case 'clear':
      brush.fill(around(limit.shape, limit.distance));
      break;
    case 'near':
      coverOutside(brush, table, [limit.shape], limit.distance);
      break;
    case 'inside':
      coverOutside(brush, table, limit.shapes, 0);
      break;
    case 'seen':
      for (const screen of limit.screens) coverShadow(brush, limit.eye, screen, table.width + table.depth);
  }
}

/** One small tile, repeated: stroking lines across the whole table would stall the start of a drag. */
function hatching(brush: Brush): CanvasPattern | string {
  const tile = Object.assign(document.createElement('canvas'), { width: HATCH_PX, height: HATCH_PX });
  const pen = tile.getContext('2d');
  if (!pen) return DARK;
  pen.fillStyle = DARK;
  pen.fillRect(0, 0, HATCH_PX, HATCH_PX);
  pen.strokeStyle = '#3d4352';
  pen.lineWidth = HATCH_PX / 4;
  for (const x of [0, HATCH_PX, 2 * HATCH_PX]) pen.stroke(new Path2D(`M${x + 1} -1 L-1 ${x + 1}`));
  const pattern = brush.createPattern(tile, 'repeat');
  pattern?.setTransform(new DOMMatrix().scale(INCH / DETAIL));
  return pattern ?? DARK;
}

function shadeOf(table: Table, constraints: readonly Constraint[]): Painting {
  return paint(table.width / INCH, table.depth / INCH, DETAIL, (brush) => {
    brush.scale(1 / INCH, 1 / INCH);
    brush.fillStyle = hatching(brush);
    for (const constraint of constraints) cover(brush, table, constraint);
  });
}

/** Shades the ground that a base may not cover, from the very constraints that the referee enforces. */
export class Shade {
  readonly sprite = new Sprite({ alpha: 0.42, visible: false });
  /** One drag can go back and forth between two offers, such as a Move and a Run. */
  private readonly paintings = new Map<readonly Constraint[], Painting>();

  show(table: Table, constraints: readonly Constraint[] | undefined): void {
    this.sprite.visible = constraints !== undefined;
    if (!constraints || (this.paintings.size >= MOST_KEPT && !this.paintings.has(constraints))) this.forget();
    if (!constraints) return;
    const painting = this.paintings.get(constraints) ?? shadeOf(table, constraints);
    this.paintings.set(constraints, painting);
    showPainting(this.sprite, painting);
  }

  private forget(): void {
    this.sprite.texture = Texture.EMPTY;
    for (const { texture } of this.paintings.values()) texture.destroy(true);
    this.paintings.clear();
  }
}
