import {
  allowanceFor,
  count,
  type FlipInput,
  type GameState,
  type Mark,
  type Offer,
  type PathInput,
  type Tone,
} from '@sandtable/engine';
import { circle, formatInches, INCH, type Route, routeEnd, routeLength } from '@sandtable/geometry';
import { movesPiece } from '../../../controller/offers.ts';
import type { Plan } from '../../../controller/plan.ts';
import { combine, type Figure, type TableMarkup } from '../../../renderer/markup.ts';
import { COLOURS } from '../../../styles/palette.ts';
import { describeSteps, sketchBlock, sketchLanes } from './sketch-block.ts';
import { sketchDraft } from './sketch-group.ts';
import { REFUSED, ringsRound } from './sketch-position.ts';

const TONES: Readonly<Record<Tone, string>> = { plain: '#fff', good: '#2fe08a', warning: COLOURS.accent };

export function sketchMark(state: GameState, mark: Mark): TableMarkup {
  const colour = TONES[mark.tone];
  switch (mark.kind) {
    case 'line': {
      const label = mark.label && { at: { x: mark.to.x, y: mark.to.y + INCH * 0.6 }, text: mark.label };
      return {
        figures: [{ kind: 'line', points: [mark.from, mark.to], colour, dashed: true, width: 1.5 }],
        labels: label ? [{ ...label, look: mark.tone, side: 'below' }] : [],
      };
    }
    case 'route':
      return { figures: [{ kind: 'line', points: mark.route, colour, width: 1.5 }] };
    case 'label':
      return { labels: [{ at: mark.at, text: mark.label, look: mark.tone }] };
    case 'arrow':
      return { figures: [{ kind: 'line', points: [mark.from, mark.to], colour, width: 5, ends: 'arrow' }] };
    case 'ring': {
      const ink = mark.tone === 'plain' ? { width: 1.25, alpha: 0.9 } : { fill: 0.25 };
      // On the side with more table, so that it can be seen.
      const side = mark.centre.x < state.table.width / 2 ? 1 : -1;
      const at = { x: mark.centre.x + side * mark.radius, y: mark.centre.y };
      return {
        figures: [{ kind: 'shape', shape: circle(mark.centre, mark.radius), colour, ...ink }],
        labels: mark.label ? [{ at, text: mark.label, look: 'faint' }] : [],
      };
    }
    case 'ghost': {
      const piece = state.pieces[mark.piece];
      return { ghosts: piece ? [{ piece, at: mark.at, facing: mark.facing, look: 'legal' }] : [] };
    }
  }
}

/** How far the base's leading edge could get in a straight line, for each allowance. */
export function sketchReach({ input }: Offer): TableMarkup {
  if (input.kind === 'flip') {
    const shape = circle(input.from, input.radius * (2 * input.limit.flips + 1));
    return { figures: [{ kind: 'shape', shape, colour: '#fff', width: 1.5, fill: 0.07 }] };
  }
  if (input.kind === 'manoeuvre') return sketchLanes(input);
  if (input.kind !== 'path') return {};
  return {
    figures: input.allowances.map(({ length }, index) => {
      const shape = circle(input.from, length + input.radius);
      return {
        kind: 'shape',
        shape,
        colour: '#fff',
        width: 1.5,
        dashed: index > 0,
        fill: index === 0 ? 0.07 : 0,
      };
    }),
  };
}

/** "6.6″ of 8″", with the allowance's name when it is not the plain one. */
function describeRoute(input: PathInput, route: Route): string {
  const length = routeLength(route);
  const allowance = allowanceFor(input, length);
  const name = allowance === input.allowances[0] ? '' : ` · ${allowance.name.replace(/,.*/, '')}`;
  return `${formatInches(length)} of ${formatInches(allowance.length)}${name}`;
}

/** The disk's outline at each landing on the way. */
export function sketchFlips({ radius, limit }: FlipInput, route: Route, colour: string): TableMarkup {
  const end = routeEnd(route);
  const landings = route
    .slice(1, -1)
    .map((at): Figure => ({ kind: 'shape', shape: circle(at, radius), colour, fill: 0.25 }));
  const text = `${route.length - 1} of ${count(limit.flips, 'flip')}`;
  return {
    figures: [...landings, { kind: 'line', points: route, colour, width: 2, dashed: true }],
    labels: [{ at: { x: end.x, y: end.y - radius }, text, look: 'plain', side: 'above' }],
  };
}

function sketchMove(
  state: GameState,
  { offer, command, route, facing, obstacle, preview, draft }: Plan,
): TableMarkup {
  if (draft) return sketchDraft(state, draft);
  const piece = state.pieces[offer.piece ?? ''];
  if (!route || !piece) return {};
  const at = routeEnd(route);
  const legal = !preview.refusal;
  const colour = legal ? '#fff' : REFUSED;
  if (facing !== undefined) {
    const text = offer.input.kind === 'manoeuvre' ? describeSteps(offer.input, command.drill ?? []) : '';
    return sketchBlock(
      piece,
      route,
      facing,
      { colour, legal },
      obstacle ? `${text}\n${obstacle.text}` : text,
    );
  }
  if (!movesPiece(offer))
    return { figures: [{ kind: 'shape', shape: circle(at, INCH / 8), colour, fill: 1 }] };

  const ghost: TableMarkup = {
    ghosts: [{ piece, at, look: legal ? 'legal' : 'illegal' }],
    figures: [{ kind: 'shape', shape: circle(at, piece.radius), colour, width: 4 }],
  };
  if (offer.input.kind === 'flip') return combine(sketchFlips(offer.input, route, colour), ghost);
  if (offer.input.kind !== 'path') return ghost;
  const isPlain = allowanceFor(offer.input, routeLength(route)) === offer.input.allowances[0];
  return combine(
    {
      figures: [
        { kind: 'line', points: route, colour: isPlain || !legal ? colour : COLOURS.accent, width: 3 },
      ],
    },
    ghost,
    {
      labels: [
        {
          at: { x: at.x, y: at.y - piece.radius },
          text: describeRoute(offer.input, route),
          look: isPlain ? 'plain' : 'warning',
          side: 'above',
        },
      ],
    },
  );
}

/** What is written beside the ghost, such as "6.6″ of 8″". */
export function captionOf(state: GameState, plan: Plan): string {
  const { labels = [] } = sketchMove(state, plan);
  return labels.findLast(({ side }) => side !== undefined)?.text ?? '';
}

/** The ghost and its route, and what the rules foresee or object to. */
export function sketchPlan(state: GameState, plan: Plan): TableMarkup {
  const { offer, preview } = plan;
  if (preview.refusal) {
    const culprits = preview.refusal.pieces?.filter((id) => id !== offer.piece) ?? [];
    return combine(sketchMove(state, plan), {
      figures: ringsRound(state, culprits, { colour: REFUSED, width: 2, fill: 0.3 }),
    });
  }
  const shape = offer.input.kind === 'choose' && offer.input.shape;
  return combine(
    { figures: shape ? [{ kind: 'shape', shape, colour: COLOURS.accent, width: 0, fill: 0.3 }] : [] },
    ...(preview.forecast.marks ?? []).map((mark) => sketchMark(state, mark)),
    sketchMove(state, plan),
  );
}
