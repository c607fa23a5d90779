import { baseOf, bodiesOf, type GameState, linksOf, type Piece, type PieceId } from '@sandtable/engine';
import {
  circle,
  formatInches,
  type Link,
  type Point,
  type Route,
  routeEnd,
  routeLength,
  shortestLinks,
} from '@sandtable/geometry';
import type { Draft } from '../../controller/plan.ts';
import {
  combine,
  type Figure,
  midpoint,
  REFUSED,
  type TableMarkup,
  topOfAll,
} from '../../renderer/markup.ts';
import { COLOURS } from '../../styles/palette.ts';
import { drawRanges } from '../ghost.ts';
import { allowanceOf, illegalMembers, offerOf } from './draft.ts';

function endsOf({ ends }: Link, places: readonly Point[]): Point[] {
  return ends.flatMap((end) => places[end] ?? []);
}

/** What holds each group together where it stands, but for one whose move is being drafted. */
export function drawLinks(state: GameState, drafted: PieceId | undefined): TableMarkup {
  const groups = Object.values(state.pieces).filter(({ id, members }) => members && id !== drafted);
  const figures = groups.flatMap(({ id }) => {
    const bases = bodiesOf(state, id).map(baseOf);
    const places = bases.map(({ centre }) => centre);
    return shortestLinks(bases).map(
      (link): Figure => ({ kind: 'line', points: endsOf(link, places), colour: '#fff', alpha: 0.7 }),
    );
  });
  return { figures };
}

/** A link is red when it is too long or, where the group is to part, the longest and still too short. */
function drawDraftLinks(draft: Draft): TableMarkup {
  const { input } = offerOf(draft);
  const { distance, groups } = input.cohesion;
  const places = draft.routes.map(routeEnd);
  const links = linksOf(input, draft.routes);
  return combine(
    ...links.map((link): TableMarkup => {
      const mustBreak = groups === 2 && link === links.at(-1);
      const isBroken = link.gap > distance;
      const [from, to] = endsOf(link, places);
      if (!from || !to) return {};
      const colour = isBroken === mustBreak ? COLOURS.good : REFUSED;
      const look = isBroken === mustBreak ? 'good' : 'broken';
      return {
        figures: [{ kind: 'line', points: [from, to], colour, width: 3, dashed: isBroken }],
        labels: isBroken || mustBreak ? [{ at: midpoint(from, to), text: formatInches(link.gap), look }] : [],
      };
    }),
  );
}

/** Each member where its route leaves it, and the way there. */
export function drawMembers(
  members: readonly { piece: Piece; route: Route; legal: boolean }[],
  colour: string,
): TableMarkup {
  return {
    ghosts: members.map(({ piece, route, legal }) => ({
      piece,
      at: routeEnd(route),
      look: legal ? 'legal' : 'illegal',
    })),
    figures: members.flatMap(({ piece, route, legal }): Figure[] => [
      { kind: 'line', points: route, colour, width: 1.25, alpha: 0.6 },
      {
        kind: 'shape',
        shape: circle(routeEnd(route), piece.radius),
        colour: legal ? colour : REFUSED,
        width: 3,
      },
    ]),
  };
}

export function drawDraft(state: GameState, draft: Draft): TableMarkup {
  const offer = offerOf(draft);
  const { members, march, radius } = offer.input;
  const illegal = illegalMembers(draft);
  const moves = draft.routes.flatMap((route, member) => {
    const piece = state.pieces[members[member] ?? ''];
    return piece ? { piece, route, legal: !illegal.includes(member) } : [];
  });
  const isPlain = offer === draft.paces[0];
  const furthest = formatInches(Math.max(...draft.routes.map(routeLength)));
  const at = topOfAll(draft.routes.map((route) => circle(routeEnd(route), radius)));
  const text = `${offer.label} ${furthest} of ${formatInches(allowanceOf(offer))}`;
  return combine(drawMembers(moves, isPlain ? '#fff' : COLOURS.accent), drawDraftLinks(draft), {
    labels: march ? [{ at, text, look: isPlain ? 'plain' : 'warning', side: 'above' }] : [],
  });
}

/** How far the dragged member could get in a straight line, at each pace. */
export function drawPaces({ paces, lead }: Draft): TableMarkup {
  return drawRanges(
    paces.flatMap((pace) => {
      const from = pace.input.march?.from[lead];
      return from ? circle(from, allowanceOf(pace) + pace.input.radius) : [];
    }),
  );
}
