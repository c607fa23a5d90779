import type { GameState, Points, Priced } from '@sandtable/engine';
import type { Adapter } from './adapter.ts';
import type { Fighter, WithBlocks } from './state.ts';

/** Prices a side's fighters, whether or not the scenario has blocks. */
export function pricedBy<S extends GameState & WithBlocks, M, F extends Fighter>({
  fighters,
  fateOf,
  measure,
  terms,
}: Adapter<S, M, F>): Points['ofUnits'] {
  return (game, seat): Priced[] => {
    const state = game as S;
    const present = fighters(state).filter((fighter) => fighter.seat === seat);
    const broughtBack = (state.progress?.losses ?? []).filter((loss) => loss.seat === seat && loss.isBack);
    return [
      ...present.map((fighter) => ({
        points: measure(fighter, terms.cost),
        isDestroyed: fateOf(fighter) !== null,
      })),
      ...broughtBack.map(({ measures }) => ({ points: measures[terms.cost] ?? 0, isDestroyed: true })),
    ];
  };
}
