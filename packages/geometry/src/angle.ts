import { cross, dot, type Point } from './point.ts';

/** An angle in whole hundredths of a degree, clockwise on screen from the x axis. */
export type Angle = number;

export const FULL_TURN: Angle = 36_000;
const QUARTER_TURN: Angle = FULL_TURN / 4;

export function degrees(count: number): Angle {
  return Math.round(count * 100);
}

/** The same direction, as an angle from 0° and below 360°. */
export function normalised(angle: Angle): Angle {
  if (angle > 0 && angle < FULL_TURN) return angle;
  return ((angle % FULL_TURN) + FULL_TURN) % FULL_TURN;
}

export function radians(angle: Angle): number {
  return (angle / FULL_TURN) * 2 * Math.PI;
}

/** A Taylor series, because `Math.sin` differs between JavaScript engines and arithmetic does not. */
function sineInFirstQuarter(angle: Angle): number {
  if (angle === QUARTER_TURN) return 1;
  const x = radians(angle);
  let term = x;
  let sum = x;
  for (let power = 3; power <= 21; power += 2) {
    term *= (-x * x) / (power * (power - 1));
    sum += term;
  }
  return sum;
}

function unitVectorAt(angle: Angle): Point {
  const rest = angle % QUARTER_TURN;
  let vector = { x: sineInFirstQuarter(QUARTER_TURN - rest), y: sineInFirstQuarter(rest) };
  for (let quarters = angle - rest; quarters > 0; quarters -= QUARTER_TURN) {
    vector = { x: 0 - vector.y, y: vector.x };
  }
  return vector;
}

const directions = new Array<Point | undefined>(FULL_TURN);

/** The unit vector at an angle: the same in every engine, and exact at right angles. */
export function direction(angle: Angle): Point {
  const turned = normalised(angle);
  directions[turned] ??= unitVectorAt(turned);
  return directions[turned];
}

/** Turns a vector as far as the unit vector `axis` is turned from the x axis. */
export function turn(vector: Point, axis: Point): Point {
  return { x: vector.x * axis.x - vector.y * axis.y, y: vector.x * axis.y + vector.y * axis.x };
}

/** The inverse of `turn`: the vector as seen by someone who looks along `axis`. */
export function unturn(vector: Point, axis: Point): Point {
  return { x: dot(axis, vector), y: cross(axis, vector) };
}

/** The same direction, as an angle above -180° and up to 180°. */
export function shortest(angle: Angle): Angle {
  const half = FULL_TURN / 2;
  return half - normalised(half - angle);
}

/** The whole angle nearest to a vector's, found by halving, since `Math.atan2` differs between engines. */
export function angleOf(vector: Point): Angle {
  const upper = { x: vector.x, y: Math.abs(vector.y) };
  let [low, high] = [0, FULL_TURN / 2];
  while (high - low > 1) {
    const middle = Math.floor((low + high) / 2);
    if (cross(direction(middle), upper) >= 0 && (upper.y > 0 || upper.x < 0)) low = middle;
    else high = middle;
  }
  const miss = (angle: Angle): number => Math.abs(cross(direction(angle), upper));
  const angle = miss(low) <= miss(high) ? low : high;
  return vector.y < 0 ? 0 - angle : angle;
}

/** The arcsine in radians. It uses a series, since `Math.asin` differs between engines. */
export function arcsine(sine: number): number {
  // Halving the angle twice makes the series short.
  const half = sine / (1 + Math.sqrt(Math.max(0, 1 - sine * sine)));
  const tangent = half / (1 + Math.sqrt(1 + half * half));
  let term = tangent;
  let sum = 0;
  for (let power = 1; power <= 41; power += 2) {
    sum += term / power;
    term *= -tangent * tangent;
  }
  return 4 * sum;
}
