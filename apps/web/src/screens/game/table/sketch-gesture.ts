import type { GameState, Seat } from '@sandtable/engine';
import { formatInches, routeEnd, routeLength } from '@sandtable/geometry';
import type { Gesture } from '@sandtable/protocol';
import { hasRoute } from '../../../controller/offers.ts';
import type { Referee } from '../../../controller/plan.ts';
import { measure } from '../../../controller/ruler.ts';
import { combine, type TableMarkup } from '../../../renderer/markup.ts';
import { sketchBlock } from './sketch-block.ts';
import { sketchMembers } from './sketch-group.ts';
import { sketchFlips } from './sketch-plan.ts';
import { midpoint, seatColour } from './sketch-position.ts';

/** `seat` is whose ruler it is; null for one's own. */
export function sketchRuler(
  state: GameState,
  ruler: Gesture['ruler'] | null,
  seat: Seat | null,
): TableMarkup {
  if (!ruler) return {};
  const { from, to, length } = measure(state, ruler.from, ruler.to);
  return {
    figures: [{ kind: 'line', points: [from, to], colour: seatColour(seat), width: 2.5, ends: 'ticks' }],
    labels: [
      {
        at: midpoint(from, to),
        text: formatInches(length),
        look: seat === null ? 'plain' : `seat-${seat}`,
        side: 'above',
      },
    ],
  };
}

function sketchGhost({ rules, state }: Referee, { ghost }: Gesture, seat: Seat): TableMarkup {
  const [start, ...rest] = ghost?.route ?? [];
  const piece = ghost && Object.hasOwn(state.pieces, ghost.piece) && state.pieces[ghost.piece];
  if (!start || !piece || state.awaiting?.seat !== seat) return {};
  const route = [start, ...rest] as const;
  if (piece.footprint)
    return sketchBlock(piece, route, ghost.facing ?? 0, { colour: seatColour(seat), legal: ghost.legal });

  const at = routeEnd(route);
  const ghosts = [{ piece, at, look: ghost.legal ? 'legal' : 'illegal' } as const];
  const input = rules
    .decision(state)
    ?.offers.find((offer) => offer.piece === piece.id && hasRoute(offer))?.input;
  if (input?.kind === 'flip') return { ...sketchFlips(input, route, seatColour(seat)), ghosts };

  const text = formatInches(routeLength(route));
  return {
    ghosts,
    figures: [{ kind: 'line', points: route, colour: seatColour(seat), width: 3 }],
    labels:
      rest.length > 0
        ? [{ at: { x: at.x, y: at.y - piece.radius }, text, look: `seat-${seat}`, side: 'above' }]
        : [],
  };
}

function sketchGroup(state: GameState, { group = [] }: Gesture, seat: Seat): TableMarkup {
  const members = group.flatMap(({ piece: id, route: [start, ...rest], legal }) => {
    const piece = Object.hasOwn(state.pieces, id) && state.pieces[id];
    return piece && start && !piece.members ? { piece, route: [start, ...rest] as const, legal } : [];
  });
  return state.awaiting?.seat === seat ? sketchMembers(members, seatColour(seat)) : {};
}

/** What another player is dragging or measuring. */
export function sketchGesture(referee: Referee, gesture: Gesture, seat: Seat): TableMarkup {
  return combine(
    sketchGhost(referee, gesture, seat),
    sketchGroup(referee.state, gesture, seat),
    sketchRuler(referee.state, gesture.ruler, seat),
  );
}
