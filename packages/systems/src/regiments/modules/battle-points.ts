import {
  adjustments,
  count,
  type Mark,
  opponent,
  type ScoreLine,
  type ScorePreview,
  SEATS,
  type Seat,
  scoreOf,
} from '@sandtable/engine';
import { type Box, corners, formatInches, inches, type Length } from '@sandtable/geometry';
import { leaderOf } from '../../common/ending.ts';
import { inPlay, piecesOf } from '../../common/pieces.ts';
import { sum } from '../../common/sum.ts';
import { zoneOf } from '../../common/zones.ts';
import type { Implementation, Standing } from '../flow.ts';
import type { RegimentsState, Unit } from '../state.ts';
import { blockOf } from '../units.ts';
import type { ParamsOf } from './definitions.ts';

const RULE = 'battle-points';
type Params = ParamsOf<typeof RULE>;

/** Where the long edge of a seat's enemy lies. */
export function enemyEdge(state: RegimentsState, seat: Seat): Length {
  return zoneOf(state, seat).shape.centre.y > state.table.depth / 2 ? 0 : state.table.depth;
}

/** How much further a seat's block must go to be wholly across the line. 0 or less once it is. */
export function shortOfLine(state: RegimentsState, seat: Seat, block: Box, within: number): Length {
  const edge = enemyEdge(state, seat);
  return Math.max(...corners(block).map(({ y }) => Math.abs(y - edge))) - inches(within);
}

function shortBy(state: RegimentsState, unit: Unit, { within }: Params): Length {
  return shortOfLine(state, unit.seat, blockOf(unit), within);
}

function foresee(state: RegimentsState, unit: Unit, params: Params): string[] {
  if (unit.tokens.length === 0) return [];
  const short = shortBy(state, unit, params);
  return [
    short > 0
      ? `${formatInches(short)} short of wholly across the scoring line`
      : 'Wholly across the scoring line',
  ];
}

/** An agreed correction counts as tokens do. */
function tokenLines(state: RegimentsState, seat: Seat, params: Params): ScoreLine[] {
  const carried = inPlay(state, seat).flatMap((unit) =>
    unit.tokens.flatMap(({ kind }) => {
      if (kind === 'marker') return [];
      const place = shortBy(state, unit, params) > 0 ? 'short' : 'across';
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

/** One for each side, unless they fall together. */
function scoringLines({ table: { width, depth } }: RegimentsState, { within }: Params): Mark[] {
  return [...new Set([inches(within), depth - inches(within)])].flatMap((y): Mark[] => [
    { kind: 'line', tone: 'warning', from: { x: 0, y }, to: { x: width, y } },
    { kind: 'label', tone: 'warning', at: { x: inches(4), y }, label: 'Scoring line' },
  ]);
}

function scorePreview(state: RegimentsState, params: Params): ScorePreview {
  const { winner, ledger } = standing(state, params);
  const lines = SEATS.map((seat) => {
    const tokens = sum(tokenLines(state, seat, params), ({ points }) => points);
    const { points: routs } = attritionLine(state, seat, params);
    const parts = [
      `tokens ${tokens}`,
      winner === seat && `win ${params.bonus}`,
      routs > 0 && `routs ${routs}`,
    ];
    return { seat, text: parts.filter(Boolean).join(' + ') };
  });
  const totals = scoreOf({ ...state, ledger });
  return { title: 'Battle Points if it ended now', lines, totals, marks: scoringLines(state, params) };
}

export const battlePoints: Implementation<'battle-points'> = (params) => ({
  standing: (state, imposed) => standing(state, params, imposed),
  foresee: (state, unit) => foresee(state, unit, params),
  scorePreview: (state) => scorePreview(state, params),
});
