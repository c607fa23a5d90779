import type { GameState, Piece, Show } from '@sandtable/engine';
import {
  circle,
  clamp,
  distance,
  heading,
  INCH,
  legs,
  type Point,
  type Route,
  routeEnd,
  routeLength,
  type Stance,
  shorten,
  shortest,
  toward,
} from '@sandtable/geometry';
import type { Cue } from './cues.ts';
import type { Figure } from './markup.ts';
import type { Pose } from './pieces.ts';
import { spellFigures } from './spell-figures.ts';

const FADE_MS = 260;
const FIRE = '#ffe08a';
const BLAST = '#ff8a3c';

function progress({ start, end }: Pick<Cue, 'start' | 'end'>, time: number): number {
  return clamp((time - start) / (end - start), 0, 1);
}

function eased(share: number): number {
  return share * share * (3 - 2 * share);
}

function burst(at: Point, radius: number, share: number, colour: string): Figure {
  const alpha = 1 - share;
  return {
    kind: 'shape',
    shape: circle(at, radius * (0.3 + 0.7 * Math.sqrt(share))),
    colour,
    alpha,
    fill: alpha * 0.55,
    width: 3,
  };
}

/** A streak that flies from one point to another in the first half of the time. */
function tracer(from: Point, to: Point, share: number): Figure[] {
  const length = distance(from, to);
  const along = (part: number): Point => toward(from, to, length * clamp(part, 0, 1));
  return [
    { kind: 'line', points: [from, along(share * 2)], colour: FIRE, width: 1.5, alpha: 0.6 * (1 - share) },
    ...(share < 0.65
      ? [
          {
            kind: 'line',
            points: [along(share * 2 - 0.3), along(share * 2)],
            colour: FIRE,
            width: 4,
          } as const,
        ]
      : []),
  ];
}

function effectsOf(show: Show, share: number): Figure[] {
  const impact = (at: Point, radius: number, colour: string): Figure[] =>
    share > 0.45 ? [burst(at, radius, (share - 0.45) / 0.55, colour)] : [];
  switch (show.kind) {
    case 'shot':
      return [...show.from.flatMap((from) => tracer(from, show.to, share)), ...impact(show.to, INCH, FIRE)];
    case 'blow':
      return impact(toward(show.from, show.to, distance(show.from, show.to) / 2), INCH, '#fff');
    case 'blast':
      return [...tracer(show.from, show.to, share), ...impact(show.to, show.radius, BLAST)];
    case 'spell':
      return spellFigures(show, share);
    case 'travel':
    case 'flips':
    case 'slide':
    case 'manoeuvre':
    case 'caption':
      return [];
  }
}

type Motion = Pick<Pose, 'at' | 'facing' | 'tilt'>;

/** A disk seen from above as it turns over its own edge: it narrows to a line and opens out again. */
function flipping(route: Route, share: number): Motion {
  const flips = legs(route);
  const flip = flips[Math.floor(share * flips.length)];
  if (!flip) return { at: routeEnd(route) };
  const [from, to] = flip;
  const cosine = Math.cos(Math.PI * ((share * flips.length) % 1));
  return {
    at: toward(from, to, (distance(from, to) * (1 - cosine)) / 2),
    tilt: { along: heading(from, to), width: Math.max(0.08, Math.abs(cosine)) },
  };
}

/** A block takes as long over a pivot as over a march. */
function manoeuvring(stances: readonly Stance[], share: number): Motion | undefined {
  const done = share * (stances.length - 1);
  const [from, to = from] = stances.slice(Math.floor(done));
  if (!from || !to) return undefined;
  const part = eased(done % 1);
  return {
    at: toward(from.at, to.at, distance(from.at, to.at) * part),
    facing: from.facing + shortest(to.facing - from.facing) * part,
  };
}

/** One that has just been set down has nowhere to slide from. */
function sliding(before: Piece | undefined, after: Piece, share: number): Motion | undefined {
  const stances = [before, after].flatMap((piece) =>
    piece?.at ? { at: piece.at, facing: piece.facing ?? 0 } : [],
  );
  return manoeuvring(stances, share);
}

/**
 * The animation from one state to the next, as a function of time. It keeps no state of its own, so a tab
 * that was hidden simply finds it over.
 */
export class Scene {
  readonly duration: number;
  /** Wounds appear, and casualties fade, only once the attack's animation has landed. */
  private readonly landed: number;

  constructor(
    private readonly before: GameState,
    private readonly after: GameState,
    private readonly cues: readonly Cue[],
  ) {
    this.landed = cues.find(({ show }) => show.kind === 'caption')?.start ?? cues.at(-1)?.end ?? 0;
    this.duration = cues.length > 0 ? Math.max(this.landed + FADE_MS, ...cues.map(({ end }) => end)) : 0;
  }

  endingAt(after: GameState): Scene {
    return new Scene(this.before, after, this.cues);
  }

  poses(time: number): Pose[] {
    const pieces = Object.values(this.after.pieces).filter(({ members }) => !members);
    if (time >= this.duration)
      return pieces.flatMap((piece) => (piece.at ? { piece, at: piece.at, alpha: 1 } : []));

    const faded = progress({ start: this.landed, end: this.landed + FADE_MS }, time);
    return pieces.flatMap((piece) => {
      const earlier = this.before.pieces[piece.id];
      const motion = this.motionOf(piece, time);
      const at = motion?.at ?? piece.at ?? earlier?.at;
      if (!at) return [];
      // A moving piece is drawn on top from the moment that it starts.
      const shown =
        earlier?.at && (time < this.landed || !piece.at) ? { ...earlier, layer: piece.layer } : piece;
      return { ...motion, piece: shown, at, alpha: piece.at ? 1 : 1 - faded };
    });
  }

  effects(time: number): Figure[] {
    const running = this.cues.filter(({ start, end }) => start <= time && time < end);
    return running.flatMap((cue) => effectsOf(cue.show, progress(cue, time)));
  }

  private motionOf(piece: Piece, time: number): Motion | undefined {
    // A piece that moves twice shows the last move that has begun, or else waits for its first.
    const begun = this.cues.filter(({ start }) => start <= time);
    for (const cue of [...begun.toReversed(), ...this.cues]) {
      const { show } = cue;
      const share = progress(cue, time);
      if (show.kind === 'travel' && show.piece === piece.id) {
        return { at: routeEnd(shorten(show.route, routeLength(show.route) * eased(share))) };
      }
      if (show.kind === 'flips' && show.piece === piece.id) return flipping(show.route, share);
      if (show.kind === 'manoeuvre' && show.piece === piece.id) return manoeuvring(show.stances, share);
      if (show.kind === 'slide' && show.pieces.includes(piece.id))
        return sliding(this.before.pieces[piece.id], piece, share);
      if (show.kind === 'blow' && piece.at && distance(piece.at, show.from) === 0) {
        return { at: toward(show.from, show.to, Math.sin(Math.PI * share) * 0.35 * INCH) };
      }
    }
    return undefined;
  }
}
