import { type Hold, type PieceId, perState, SEATS, type Seat, say } from '@sandtable/engine';
import { inches, type Shape } from '@sandtable/geometry';
import { best } from '../../common/best.ts';
import { once } from '../../common/once.ts';
import { sum } from '../../common/sum.ts';
import { fightersInPlay, strengthOf } from '../fighters.ts';
import { type Offer, question, rulesOf, type Step, termsOf } from '../flow.ts';
import { coversSet, idOf, type Region } from '../params.ts';
import type { BlocksState, Fighter } from '../state.ts';
import { basesOf, holdOver, holds, settleContest } from '../table/contest.ts';
import { isLoose, type Marker, markersIn } from '../table/marker.ts';
import { areaName, areasOf, countsIn, fullestCells, isIn, regionOf, valueOfArea } from '../table/regions.ts';
import type { BlockOf } from './definitions.ts';

export function holdRuleFor(state: BlocksState, marker: Marker): BlockOf<'hold'> | undefined {
  return rulesOf(state, 'hold').find((rule) => !rule.region && coversSet(rule, marker.set));
}

export function regionHoldRule(state: BlocksState, region: string): BlockOf<'hold'> | undefined {
  return rulesOf(state, 'hold').find((rule) => rule.region === region);
}

/** Who holds each marker that can be held. */
export const markerHolds = perState((state: BlocksState): ReadonlyMap<PieceId, Hold> => {
  const sides = once((rule: BlockOf<'hold'>) => SEATS.map((seat) => fightersInPlay(state, seat, rule)));
  const entries = markersIn(state)
    .filter(isLoose)
    .flatMap((marker): [PieceId, Hold][] => {
      const rule = holdRuleFor(state, marker);
      if (!rule) return [];
      const { contest, within = 0, enemyWithin = within, by } = rule;
      const hold = holdOver(state, marker, {
        contest,
        range: inches(within),
        enemyRange: inches(enemyWithin),
        fighters: (seat) => sides(rule)[seat] ?? [],
        strength: (fighter) => strengthOf(state, fighter, by),
      });
      return [[marker.id, hold]];
    });
  return new Map(entries);
});

export function holdsMarker(state: BlocksState, marker: Marker, seat: Seat): boolean {
  const hold = markerHolds(state).get(marker.id);
  return !!hold && holds(hold, seat);
}

/** A fighter that lies equally in several of a grid's cells. */
interface Tie {
  readonly fighter: Fighter;
  readonly cells: readonly number[];
}

/** The fighters in each cell of a grid. Until its owner settles a tie, a fighter is where it does most good. */
function cellsOfGrid(
  state: BlocksState,
  rule: BlockOf<'hold'>,
  region: Region,
): { cells: Fighter[][]; ties: Tie[] } {
  const areas = areasOf(state, region, 0);
  const cells: Fighter[][] = areas.map(() => []);
  const placed = SEATS.flatMap((seat) => fightersInPlay(state, seat, rule)).map((fighter): Tie => {
    const fullest = fullestCells(basesOf(state, fighter), areas);
    const settled = fullest.filter((cell) => cell === state.progress.cells[fighter.id]);
    return { fighter, cells: settled.length > 0 ? settled : fullest };
  });
  const ties = placed.filter(({ cells: { length } }) => length > 1);
  for (const { fighter, cells: choices } of [...placed.filter((each) => !ties.includes(each)), ...ties]) {
    const gain = (cell: number): number => {
      const lead = sum(
        cells[cell] ?? [],
        (other) => strengthOf(state, other, rule.by) * (other.seat === fighter.seat ? 1 : -1),
      );
      return (
        valueOfArea(state, region, cell, fighter.seat) *
        (Math.sign(lead + strengthOf(state, fighter, rule.by)) - Math.sign(lead))
      );
    };
    cells[best(choices, gain) ?? -1]?.push(fighter);
  }
  return { cells, ties };
}

/** The ties that could change who holds a cell, each with the cell that suits it best first. */
function tiesIn(state: BlocksState): (Tie & { rule: BlockOf<'hold'>; region: Region })[] {
  return rulesOf(state, 'hold').flatMap((rule) => {
    const region = rule.region === undefined ? undefined : regionOf(state, rule.region);
    if (region?.shape !== 'grid') return [];
    const { cells, ties } = cellsOfGrid(state, rule, region);
    return ties
      .filter(({ fighter }) => rule.contest !== 'majority' || strengthOf(state, fighter, rule.by) > 0)
      .map(({ fighter, cells: choices }) => {
        const isBest = (cell: number): number => Number(cells[cell]?.includes(fighter));
        return { fighter, cells: choices.toSorted((a, b) => isBest(b) - isBest(a)), rule, region };
      });
  });
}

export interface AreaHold extends Pick<Hold, 'tally' | 'holder' | 'isShared'> {
  readonly shape: Shape;
  readonly name: string;
}

/** Who holds each area of a rule's region, as one seat has that region. */
export function areaHolds(state: BlocksState, rule: BlockOf<'hold'>, seat: Seat): AreaHold[] {
  const region = regionOf(state, rule.region ?? '');
  const areas = areasOf(state, region, seat);
  const grid = region.shape === 'grid' && cellsOfGrid(state, rule, region).cells;
  const counts = countsIn(region, termsOf(state).counts);
  return areas.map((shape, area) => {
    const there = (side: Seat): Fighter[] =>
      grid
        ? (grid[area] ?? []).filter((fighter) => fighter.seat === side)
        : fightersInPlay(state, side, rule).filter((fighter) => isIn(basesOf(state, fighter), shape, counts));
    const held = settleContest(rule.contest, there, there, (fighter) => strengthOf(state, fighter, rule.by));
    return { ...held, shape, name: areaName(state, region, areas, area) };
  });
}

/** Each owner says which cell a fighter on a boundary is in. */
export const settleTies: Step = question('settle-ties', ({ state }) => {
  const [tie] = tiesIn(state);
  if (!tie) return null;
  const { fighter, cells, rule, region } = tie;
  const areas = areasOf(state, region, fighter.seat);
  const offers = cells.map((cell): Offer => {
    const name = areaName(state, region, areas, cell);
    return {
      id: `cell:${cell}`,
      rule: idOf(rule),
      role: 'answer',
      label: `The ${name}`,
      input: { kind: 'choose', shape: areas[cell] },
      resolve(game) {
        game.emit(
          { rule: idOf(rule), seat: fighter.seat, text: say`${fighter} counts in the ${name}` },
          (draft) => {
            draft.progress.cells[fighter.id] = cell;
          },
        );
        game.schedule(settleTies.task(null));
      },
    };
  });
  return {
    seat: fighter.seat,
    prompt: `${fighter.name} is on a boundary. Choose where it counts`,
    focus: fighter.id,
    offers,
  };
});
