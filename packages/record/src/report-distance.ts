import { CORRECTION, type GameEvent, type PieceId } from '@sandtable/engine';
import { distance, type Length, type Point } from '@sandtable/geometry';
import type { StandingRevision } from './frame.ts';

function lengthThrough(points: readonly Point[]): Length {
  return points.reduce((total, point, index) => total + distance(points[index - 1] ?? point, point), 0);
}

/** A block is measured at its centre, so a pivot adds nothing. */
function moveIn({ rule, show, instead }: GameEvent): { piece: PieceId; length: Length } | undefined {
  if (rule === CORRECTION || !show || !('piece' in show)) return undefined;
  const points = show.kind === 'manoeuvre' ? (instead ?? show.stances).map(({ at }) => at) : show.route;
  return { piece: show.piece, length: lengthThrough(points) };
}

/** The length of each move of each piece. A group's move is that of the member who went furthest. */
export function movesOf(revisions: readonly StandingRevision[]): Map<PieceId, Length[]> {
  const moves = new Map<PieceId, Length[]>();
  const add = (id: PieceId, length: Length, replaces = false): void => {
    const earlier = moves.get(id) ?? [];
    moves.set(id, [...(replaces ? earlier.slice(0, -1) : earlier), length]);
  };
  for (const { before, events } of revisions) {
    const gone = new Map<PieceId, Length>();
    for (const event of events) {
      const move = moveIn(event);
      if (!move) continue;
      add(move.piece, move.length, event.instead !== undefined);
      gone.set(move.piece, (gone.get(move.piece) ?? 0) + move.length);
    }
    for (const { id, members = [] } of Object.values(before.pieces)) {
      const furthest = Math.max(0, ...members.map((member) => gone.get(member) ?? 0));
      if (furthest > 0) add(id, furthest);
    }
  }
  return moves;
}
