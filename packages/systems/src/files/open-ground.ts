import { distanceTo, extentOf, INCH, type Length, type Point, type Shape } from '@sandtable/geometry';

/** Well under any base's radius, so that no wall can be stepped over. */
const STEP: Length = INCH / 4;

/** The places where a base can stand, on a fine grid, and which of them it can get to from a start. */
export class OpenGround {
  readonly reached: Point[] = [];
  readonly cutOff: Point[] = [];

  constructor(
    table: { width: Length; depth: Length },
    walls: readonly Shape[],
    radius: Length,
    start: Shape,
  ) {
    const columns = Math.floor((table.width - 2 * radius) / STEP) + 1;
    const rows = Math.floor((table.depth - 2 * radius) / STEP) + 1;
    const pointAt = (cell: number): Point => ({
      x: radius + (cell % columns) * STEP,
      y: radius + Math.floor(cell / columns) * STEP,
    });
    const linesNear = (middle: Length, reach: Length, lines: number): [number, number] => [
      Math.max(0, Math.floor((middle - reach - radius) / STEP)),
      Math.min(lines, Math.ceil((middle + reach - radius) / STEP) + 1),
    ];

    const isOpen: boolean[] = Array(columns * rows).fill(true);
    for (const wall of walls) {
      const [left, right] = linesNear(wall.centre.x, extentOf(wall) + radius, columns);
      const [top, bottom] = linesNear(wall.centre.y, extentOf(wall) + radius, rows);
      for (let row = top; row < bottom; row += 1) {
        for (let cell = row * columns + left; cell < row * columns + right; cell += 1)
          isOpen[cell] &&= distanceTo(wall, pointAt(cell)) >= radius;
      }
    }

    const waiting = [isOpen.findIndex((open, cell) => open && distanceTo(start, pointAt(cell)) <= 0)];
    for (let cell = waiting.pop(); cell !== undefined; cell = waiting.pop()) {
      if (!isOpen[cell]) continue;
      isOpen[cell] = false;
      this.reached.push(pointAt(cell));
      waiting.push(cell - columns, cell + columns);
      if (cell % columns > 0) waiting.push(cell - 1);
      if (cell % columns < columns - 1) waiting.push(cell + 1);
    }
    for (const [cell, open] of isOpen.entries()) if (open) this.cutOff.push(pointAt(cell));
  }

  /** Whether the middle of the base can come that near to the shape. */
  reaches(shape: Shape, range: Length): boolean {
    return this.reached.some((point) => distanceTo(shape, point) <= range + STEP);
  }

  /** How many square inches of what can be reached are inside the shape. */
  areaIn(shape: Shape): number {
    const cells = this.reached.filter((point) => distanceTo(shape, point) <= 0).length;
    return (cells * STEP * STEP) / (INCH * INCH);
  }
}
