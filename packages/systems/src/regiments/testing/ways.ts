// Positions that test the search for a charge's way, and a brute force to compare it with. Neither uses its code.
import { seededRandom } from '../../testing/seeded.ts';
import { INCH, TOUCH } from '../../testing/tape.ts';
import { cornersOf, gapTo, pointFrom, seenFrom, shapeOf } from './ruler.ts';

const QUARTER = 9000;
const FOOTPRINTS = [
  [20, 20],
  [25, 50],
  [100, 40],
  [100, 80],
  [125, 100],
  [200, 80],
].map(([width, depth]) => ({ width: width * 100, depth: depth * 100 }));

/** The ground that a block covers as it goes so far ahead, as one longer block. */
function stretched(block, by: number) {
  const { width, depth } = block.footprint;
  return { ...block, at: pointFrom(block, by / 2), footprint: { width, depth: depth + by } };
}

/** The ground of each straight move, and the block where it ends. */
function follow({ footprint, from }, drill) {
  const ground = [];
  let end = { footprint, ...from };
  for (const { kind, by } of drill) {
    if (kind === 'ahead') ground.push(stretched(end, by));
    end = kind === 'ahead' ? { ...end, at: pointFrom(end, by) } : { ...end, facing: end.facing + by };
  }
  return { ground: [...ground, end], end };
}

/** Whether a drill of so many pivots at most runs into nothing, and ends against the target. */
export function isWay(course, drill, pivots: number): boolean {
  const { ground, end } = follow(course, drill);
  const turns = drill.filter(({ kind }) => kind === 'pivot');
  // Each pivot point is rounded to a whole length, and is not here.
  const touch = TOUCH + 2;
  return (
    turns.length <= pivots &&
    drill.every(({ kind, by }) =>
      kind === 'pivot' ? Math.abs(by) <= QUARTER : kind === 'ahead' && by > 0,
    ) &&
    gapTo(end, course.target) <= touch &&
    [course.target, ...course.obstacles].every((shape) =>
      ground.every((each) => gapTo(each, shape) >= -touch),
    )
  );
}

/** How far a block goes before it is in the target, found by halving. Undefined if it misses, or is in it already. */
function runTo(block, target): number | undefined {
  const sides = cornersOf(target).map((corner) => seenFrom(block, corner).right);
  const half = block.footprint.width / 2;
  if (Math.min(...sides) >= half || Math.max(...sides) <= -half) return undefined;
  let [short, long] = [0, 60 * INCH];
  if (gapTo(block, target) < 0 || gapTo(stretched(block, long), target) >= 0) return undefined;
  while (long - short > 1) {
    const middle = (short + long) / 2;
    if (gapTo(stretched(block, middle), target) < 0) long = middle;
    else short = middle;
  }
  return short;
}

/** Tries one pivot at every `stride` of the lead, by every multiple of `step`. */
export function bruteForce({ footprint, from, target, obstacles }, stride: number, step: number): boolean {
  const start = { footprint, ...from };
  const isClear = (block, shapes) => shapes.every((shape) => gapTo(block, shape) >= 0);
  for (
    let lead = 0;
    lead < 30 * INCH && isClear(stretched(start, lead), [target, ...obstacles]);
    lead += stride
  ) {
    for (let pivot = -QUARTER; pivot <= QUARTER; pivot += step) {
      const block = { footprint, at: pointFrom(start, lead), facing: start.facing + pivot };
      const run = runTo(block, target);
      if (run !== undefined && isClear(stretched(block, run), obstacles)) return true;
    }
  }
  return false;
}

function chance(seed: number) {
  const random = seededRandom(seed);
  const within = (least: number, most: number) => Math.round(least + random() * (most - least));
  const footprint = () => FOOTPRINTS[Math.floor(random() * FOOTPRINTS.length)];
  const shapeAt = (at) =>
    random() < 0.25
      ? { kind: 'circle', centre: at, radius: within(INCH, 3 * INCH) }
      : shapeOf({ at, facing: within(0, 35_999), footprint: footprint() });
  return { within, footprint, shapeAt };
}

/** A charger, a target ahead of it, and five things anywhere between them. */
export function clutteredCourse(seed: number) {
  const { within, footprint, shapeAt } = chance(seed);
  const charger = { footprint: footprint(), at: { x: 0, y: 0 }, facing: within(0, 35_999) };
  const at = pointFrom(charger, within(8 * INCH, 14 * INCH), within(-8 * INCH, 8 * INCH));
  const enemy = { footprint: footprint(), at, facing: charger.facing + within(14_000, 22_000) };
  const obstacles = [];
  while (obstacles.length < 5) {
    const shape = shapeAt(pointFrom(charger, within(-2 * INCH, 14 * INCH), within(-9 * INCH, 9 * INCH)));
    if (gapTo(charger, shape) > 0 && gapTo(enemy, shape) > 0) obstacles.push(shape);
  }
  const face = { at: pointFrom(enemy, enemy.footprint.depth / 2), facing: enemy.facing };
  return { footprint: charger.footprint, from: charger, target: shapeOf(enemy), face, obstacles };
}

/** A way is drawn first. Then a target is put at its end, and things are pushed up to within `room` of its sides. */
export function narrowCourse(seed: number, pivots: number, room: number) {
  const { within, footprint, shapeAt } = chance(seed);
  const course = { footprint: footprint(), from: { at: { x: 0, y: 0 }, facing: within(0, 35_999) } };
  const legs = Array.from({ length: pivots }, () => [
    { kind: 'pivot', by: within(-QUARTER, QUARTER) },
    { kind: 'ahead', by: within(2 * INCH, 7 * INCH) },
  ]);
  const { ground, end } = follow(course, [{ kind: 'ahead', by: within(1, 5 * INCH) }, ...legs.flat()]);

  /** Brings a shape in from afar toward a block, until it is `gap` from some of `blocks`. */
  function pushed(shape, toward, blocks, gap: number) {
    const placed = (by: number) => ({ ...shape, centre: pointFrom(toward, by) });
    const spare = (by: number) => Math.min(...blocks.map((block) => gapTo(block, placed(by)))) - gap;
    let by = 30 * INCH;
    for (let tries = 0; tries < 200 && spare(by) > 0.5; tries += 1) by -= spare(by);
    return placed(by);
  }

  const facing = end.facing + within(15_000, 21_000);
  const aim = {
    at: pointFrom(end, 0, within(-0.4 * end.footprint.width, 0.4 * end.footprint.width)),
    facing: end.facing,
  };
  const target = pushed(shapeOf({ at: end.at, facing, footprint: footprint() }), aim, [end], 0);
  const obstacles = Array.from({ length: 8 }, () => {
    const leg = ground[within(0, ground.length - 2)];
    const toward = { at: leg.at, facing: within(0, 35_999) };
    return pushed(shapeAt(leg.at), toward, ground, room);
  });
  const isSound = ground.slice(0, -2).every((leg) => gapTo(leg, target) > room);
  return isSound ? { ...course, target, face: { at: target.centre, facing }, obstacles } : undefined;
}
