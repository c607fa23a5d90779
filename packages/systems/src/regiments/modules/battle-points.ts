import {
  adjustments,
  count,
  type Mark,
  type Outlook,
  opponent,
  type ScoreLine,
  SEATS,
  type Seat,
} from '@sandtable/engine';
import { corners, inches, type Length } from '@sandtable/geometry';
import { sum } from '../../common/best.ts';
import { leaderOf } from '../../common/ending.ts';
import { inPlay, piecesOf } from '../../common/pieces.ts';
import { zoneOf } from '../../common/zones.ts';
import type { ParamsOf } from '../files/scenario-rules.ts';
import type { Module, Standing } from '../flow.ts';
import type { RegimentsState, Unit } from '../state.ts';
import { blockOf } from '../units.ts';

const RULE = 'battle-points';
type Params = ParamsOf<typeof RULE>;

/** Where the long edge of a seat's enemy lies. */
export function enemyEdge(state: RegimentsState, seat: Seat): Length {
  return zoneOf(state, seat).shape.centre.y > state.table.depth / 2 ? 0 : state.table.depth;
}

function isAcross(state: RegimentsState, unit: Unit, { within }: Params): boolean {
  const edge = enemyEdge(state, unit.seat);
  return corners(blockOf(unit)).every(({ y }) => Math.abs(y - edge) <= inches(within));
}

/** An agreed correction counts as tokens do. */
function tokenLines(state: RegimentsState, seat: Seat, params: Params): ScoreLine[] {
  const carried = inPlay(state, seat).flatMap((unit) =>
    unit.tokens.map(({ kind }) => {
      const place = isAcross(state, unit, params) ? 'across' : 'short';
      const text = `${kind === 'golden' ? 'Golden Token' : 'Push token'}, ${place}: ${unit.name}`;
      return { seat, rule: RULE, points: params[kind][place], text };
    }),
  );
  return [...carried, ...adjustments(state).filter((line) => line.seat === seat)];
}

function attritionLine(state: RegimentsState, seat: Seat, { attrition }: Params): ScoreLine {
  const routed = sum(piecesOf(state, opponent(seat)), ({ routed: isRouted, profile }) =>
    isRouted ? profile.points : 0,
  );
  return {
    seat,
    rule: RULE,
    points: Math.floor(routed / attrition),
    text: `Attrition: ${count(routed, 'point')} routed`,
  };
}

function howTokensFell(first: number, second: number): string {
  if (first === second) return `The tokens came to ${first} each. Attrition never breaks a tie.`;
  return `The tokens came to ${Math.max(first, second)} against ${Math.min(first, second)}. Attrition never changes the winner.`;
}

/** The tokens alone decide who wins. The bonus and the attrition come after. */
function standing(state: RegimentsState, params: Params, imposed?: Seat | null): Standing {
  const tokens = SEATS.map((seat) => tokenLines(state, seat, params));
  const [first = 0, second = 0] = tokens.map((lines) => sum(lines, ({ points }) => points));
  const leader = leaderOf([first, second]);
  const winner = imposed === undefined ? leader : imposed;
  const bonus: ScoreLine[] =
    winner === null ? [] : [{ seat: winner, rule: RULE, points: params.bonus, text: 'The winner’s bonus' }];
  return {
    winner,
    reason: howTokensFell(first, second),
    ledger: [...tokens.flat(), ...bonus, ...SEATS.map((seat) => attritionLine(state, seat, params))],
  };
}

function outlook(state: RegimentsState, params: Params): Outlook {
  const { width, depth } = state.table;
  const { ledger, winner } = standing(state, params);
  const lines = SEATS.map((seat) => {
    const tokens = sum(tokenLines(state, seat, params), ({ points }) => points);
    const total = sum(ledger, (line) => (line.seat === seat ? line.points : 0));
    return { seat, text: `${total} (tokens ${tokens}${winner === seat ? ', winning' : ''})` };
  });
  const marks = [...new Set([inches(params.within), depth - inches(params.within)])].map((y): Mark => {
    return {
      kind: 'line',
      tone: 'warning',
      from: { x: width, y },
      to: { x: inches(2), y },
      label: `${params.within}″ line`,
    };
  });
  return { title: 'Battle Points if it ended now', lines, marks };
}

export function battlePoints(params: Params): Module {
  return {
    standing: (state, imposed) => standing(state, params, imposed),
    outlook: (state) => outlook(state, params),
  };
}
