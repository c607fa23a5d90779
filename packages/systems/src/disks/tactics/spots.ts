import { baseOf, type FlipInput, isLegalSpot, type Random } from '@sandtable/engine';
import {
  add,
  type Box,
  direction,
  distance,
  distanceTo,
  FULL_TURN,
  inches,
  type Length,
  type Point,
  pointInside,
  scale,
  toward,
  whole,
} from '@sandtable/geometry';
import { enemiesOf } from '../../common/pieces.ts';
import { PIN_OVERLAP } from '../actions/landing.ts';
import type { DisksState, Unit } from '../state.ts';
import { deeds } from '../town.ts';
import { isSolid } from '../units.ts';

/** A centre keeps this far inside a Deed, so that anyone can see that it is in it. */
const MARGIN = inches(0.15);
const SINGLE_FLIPS = 28;
const FULL_MOVES = 14;
const SHORT_MOVES = 8;
const PIN_SIDES = 5;

/** Evenly spaced, from a random start. */
export function ring(centre: Point, radius: Length, points: number, random: Random): Point[] {
  const start = random();
  return Array.from({ length: points }, (_, step) =>
    whole(add(centre, scale(direction(Math.round((FULL_TURN * (start + step)) / points)), radius))),
  );
}

/** Two rows of three round the edge of a Deed, which is how the most disks fit in it. */
export function spotsIn({ centre, width, depth }: Box): Point[] {
  return [-1, 1].flatMap((row) =>
    [-1, 0, 1].map((column) =>
      whole({ x: centre.x + column * (width / 2 - MARGIN), y: centre.y + row * (depth / 2 - MARGIN) }),
    ),
  );
}

/** Places where a move might end: in Deeds, on enemies, and all round. There may be no way to some. */
export function spotsFor(state: DisksState, unit: Unit, input: FlipInput, random: Random): Point[] {
  const { from, radius, limit } = input;
  const reach = 2 * radius * limit.flips;
  const boxes = deeds(state).map(({ shape }) => shape);
  const near = boxes.filter((box) => distanceTo(box, from) < reach);
  const doors = near.map((box) => whole(pointInside(box, from, MARGIN)));
  const enemies = enemiesOf(state, unit).filter(isSolid);

  function anyDistance(): Point[] {
    const pins = enemies.flatMap((enemy) =>
      ring(baseOf(enemy).centre, enemy.radius + radius - PIN_OVERLAP, PIN_SIDES, random),
    );
    return [
      ...[...doors, ...near.flatMap(spotsIn), ...pins].filter((spot) => distance(from, spot) <= reach),
      ...ring(from, reach / 2, SHORT_MOVES, random),
      ...ring(from, reach, FULL_MOVES, random),
    ];
  }

  const aims = [...doors, ...boxes.map(({ centre }) => centre)].filter((aim) => distance(from, aim) > 0);
  return [
    ...aims.map((aim) => whole(toward(from, aim, reach))),
    ...(limit.flips > 1 ? anyDistance() : ring(from, reach, SINGLE_FLIPS, random)),
  ].filter((spot) => isLegalSpot(input, spot));
}
