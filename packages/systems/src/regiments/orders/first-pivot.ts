// The first of a Nimble charger's two pivots. A way can be pulled tight, so the pivots that matter are those that
// take it just past a corner, or just between two. Points and directions here are in the charger's axes.
import { type MoveStep, relativeTo, SAFETY_MARGIN, stepsOf } from '@sandtable/engine';
import {
  add,
  angleOf,
  areApart,
  circle,
  corners,
  distance,
  dot,
  extentOf,
  heading,
  type Length,
  laneOf,
  offsetFrom,
  type Point,
  roomAhead,
  type Shape,
  spanInLane,
  subtract,
  turn,
} from '@sandtable/geometry';
import type { Course } from './course.ts';

/** A corner, and how wide of it the charger's centre must pass. */
interface Post {
  readonly at: Point;
  readonly berth: Length;
}

/** A line of march that leaves the first after `lead`, in the direction `way`. */
interface March {
  readonly lead: Length;
  readonly way: Point;
  /** The post that makes it worth trying. */
  readonly past?: Point;
}

/** More than the rounding of an angle comes to, over a charge. */
const SPARE: Length = 10;
const SIDES = [1, -1];

function postsOf({ footprint, from }: Course, shape: Shape): Post[] {
  const berth = footprint.width / 2 + SPARE;
  if (shape.kind === 'circle') return [{ at: relativeTo(from, shape.centre), berth: berth + shape.radius }];
  return corners(shape).map((corner) => ({ at: relativeTo(from, corner), berth }));
}

/** The ends of the first line of march, and the places on it where there is just room to swing round. */
function leadsOf({ footprint, from }: Course, near: readonly Shape[], longest: Length): Length[] {
  const swing = distance({ x: 0, y: 0 }, { x: footprint.width, y: footprint.depth }) / 2;
  const roomy = near
    .flatMap((shape) => spanInLane(laneOf(from), swing, shape) ?? [])
    .flatMap((span) => [span.near - swing, span.far + swing]);
  return [...new Set([0, longest, ...roomy.filter((lead) => lead > 0 && lead < longest)])];
}

/** The line that has `first` on one side and then `second` on the other, if there is room between them. */
function between(first: Post, second: Post, side: number): March | undefined {
  const sine = (first.berth + second.berth) / distance(first.at, second.at);
  if (sine >= 1) return undefined;
  const way = turn({ x: Math.sqrt(1 - sine * sine), y: side * sine }, heading(first.at, second.at));
  const touch = add(first.at, turn({ x: 0, y: -side * first.berth }, way));
  // It must leave the first line of march before it comes to the first post.
  const before = touch.y / way.y;
  return before >= 0 ? { lead: touch.x - before * way.x, way, past: second.at } : undefined;
}

/** Written as loops for speed, since there are thousands of lines and nearly all are discarded. */
function marchesOf(
  posts: readonly Post[],
  leads: readonly Length[],
  isOpen: (march: March) => boolean,
): March[] {
  const marches: March[] = [];
  const consider = (march: March | undefined): void => {
    if (march && isOpen(march)) marches.push(march);
  };
  const starts = [...leads.map((x) => ({ at: { x, y: 0 }, berth: 0 })), ...posts];
  for (const side of SIDES) {
    for (const lead of leads) consider({ lead, way: { x: 0, y: side } });
    for (const post of posts) {
      consider({
        lead: post.at.x + side * post.berth,
        way: { x: 0, y: post.at.y < 0 ? -1 : 1 },
        past: post.at,
      });
      for (const start of starts) consider(between(start, post, side));
    }
  }
  return marches;
}

/** Each lead and first pivot that is worth following with a search for the second, gentlest first. */
export function openingsOf(course: Course): MoveStep[][] {
  const { footprint, from, target, obstacles } = course;
  const reach = Math.ceil(distance(from.at, target.centre) + extentOf(target) + footprint.width);
  const near = [target, ...obstacles.filter((shape) => !areApart(circle(from.at, reach), shape, 0))];
  const longest = Math.min(reach, roomAhead(footprint, from, near, SAFETY_MARGIN));
  const front = footprint.depth / 2;

  /** A post that the charger cannot get to is no reason to take a line. */
  function isOpen({ lead, way, past }: March): boolean {
    if (!(lead >= 0 && lead <= longest && way.x >= 0)) return false;
    const lane = {
      from: add(from.at, offsetFrom(from.facing, lead)),
      ahead: offsetFrom(from.facing, way.x, way.y),
    };
    const needed = past ? dot(subtract(past, { x: lead, y: 0 }), way) : -front;
    return !near.some((shape) => {
      const span = spanInLane(lane, footprint.width / 2 - SAFETY_MARGIN, shape);
      return !!span && Math.max(span.near, SAFETY_MARGIN - front) < Math.min(span.far, needed);
    });
  }

  const posts = near.flatMap((shape) => postsOf(course, shape));
  return marchesOf(posts, leadsOf(course, near, longest), isOpen)
    .sort((a, b) => b.way.x - a.way.x)
    .map(({ lead, way }) => stepsOf(['ahead', Math.round(lead)], ['pivot', angleOf(way)]));
}
