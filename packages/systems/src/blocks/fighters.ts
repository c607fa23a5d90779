import type { GameState, Piece, PieceId, Seat } from '@sandtable/engine';
import { perState } from '@sandtable/engine';
import { adapterOf, termsOf } from './flow.ts';
import { kindsBarred, type WhichFighters } from './params.ts';
import type { BlocksState, Fighter, Loss } from './state.ts';
import { basesOf } from './table/contest.ts';
import { areasOf, countsIn, isIn, regionOf } from './table/regions.ts';
import { measureOf } from './terms.ts';

export function fighterOf({ pieces }: BlocksState, id: PieceId | undefined): Fighter {
  const piece = pieces[id ?? ''];
  if (!piece || piece.seat === null) throw new Error(`${id} is not a fighter`);
  return piece as Fighter;
}

export function isOfKind(state: GameState, fighter: Fighter, which: WhichFighters): boolean {
  const { isA } = adapterOf(state);
  return (
    (!which.kind || isA(fighter, which.kind)) &&
    !(which.except && kindsBarred(which).some((kind) => isA(fighter, kind)))
  );
}

/** A side's fighters of some kind, on the table or not. */
export function forceOf(state: BlocksState, seat: Seat, which: WhichFighters = {}): Fighter[] {
  return adapterOf(state)
    .fighters(state)
    .filter((fighter) => fighter.seat === seat && isOfKind(state, fighter, which));
}

export function fightersInPlay(state: BlocksState, seat: Seat, which: WhichFighters = {}): Fighter[] {
  return forceOf(state, seat, which).filter(adapterOf(state).isInPlay);
}

export function reservesOf(state: BlocksState, seat: Seat): Fighter[] {
  return forceOf(state, seat).filter(({ id }) => state.progress.away[id] === 'reserve');
}

export function strengthOf(state: GameState, fighter: Fighter, by: string | undefined): number {
  const { measure, terms } = adapterOf(state);
  return measure(fighter, measureOf(terms, by).id);
}

export function isInRegion(state: BlocksState, piece: Piece, id: string, seat: Seat): boolean {
  const region = regionOf(state, id);
  const counts = countsIn(region, termsOf(state).counts);
  return areasOf(state, region, seat).some((area) => isIn(basesOf(state, piece), area, counts));
}

/** Every casualty so far, in order. One that a correction has put back is no longer among them. */
export const lossesOf = perState((state: BlocksState): readonly Loss[] => {
  const { fighters, fateOf, measure, terms, round } = adapterOf(state);
  const kept = state.progress.losses.filter(({ piece, isBack }) => isBack || fateOf(fighterOf(state, piece)));
  const fresh = fighters(state).flatMap((fighter): Loss[] => {
    const fate = fateOf(fighter);
    if (!fate || kept.some(({ piece, isBack }) => piece === fighter.id && !isBack)) return [];
    const measures = Object.fromEntries(Object.keys(terms.measures).map((id) => [id, measure(fighter, id)]));
    return [{ piece: fighter.id, seat: fighter.seat, fate, round: round(state), measures }];
  });
  const isSame = fresh.length === 0 && kept.length === state.progress.losses.length;
  return isSame ? state.progress.losses : [...kept, ...fresh];
});
