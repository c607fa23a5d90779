import type { Reason, Report, Seat, Sentence } from '@sandtable/engine';
import type { Draft } from 'immer';
import type { Chem, Crew } from './crew.ts';
import type { Game } from './flow.ts';
import { tryToRegainPloy } from './regain-ploy.ts';
import { pointsAt } from './same-place.ts';
import { immunity } from './special/in-force.ts';
import type { Model, SkirmishState } from './state.ts';

type Effect = (state: Draft<SkirmishState>) => void;

/** Why a crew cannot use a Ploy now, if it cannot. */
export function ployBarred(state: SkirmishState, seat: Seat, ploy: string): Reason | undefined {
  const { ployTokens, ploysUsed } = state.stashes[seat];
  if (ploysUsed.includes(ploy))
    return { rule: 'ploys', text: 'This Ploy works once a game, and has been used' };
  return ployTokens > 0 ? undefined : { rule: 'ploys', text: 'No Ploy Tokens are left' };
}

/** Spends a Ploy Token. `ploy` is the Ploy's rule, unless the report has another. */
export function payForPloy(
  game: Game,
  seat: Seat,
  ploy: string,
  report: Partial<Report>,
  effect?: Effect,
): void {
  game.emit({ rule: ploy, also: ['ploys'], seat, ...report }, (state) => {
    state.stashes[seat].ployTokens -= 1;
    if (ploy !== 'lucky-break') state.stashes[seat].ploysUsed.push(ploy);
    effect?.(state);
  });
}

export function usePloy(game: Game, seat: Seat, ploy: string, text: Sentence, effect?: Effect): void {
  payForPloy(game, seat, ploy, { text }, effect);
  tryToRegainPloy(game, seat);
}

export const SCOUTING = 'scouting-points';

/** The Scouting Points that a crew starts with, in a game outside a campaign. */
export function scoutingBrought(
  { scouting = [], scoutingInUse = 0 }: Crew,
  location: string | undefined,
): number {
  return pointsAt(scouting, location) - scoutingInUse;
}

export function scoutingPointsOf(state: SkirmishState, seat: Seat): number {
  return state.stashes[seat].scoutingPoints ?? 0;
}

export function scoutingSpent(crew: Crew, state: SkirmishState, seat: Seat, location: string): number {
  return Math.max(0, scoutingBrought(crew, location) - scoutingPointsOf(state, seat));
}

export function spendScoutingPoints(game: Game, seat: Seat, points: number, report: Partial<Report>): void {
  const left = scoutingPointsOf(game.state, seat) - points;
  game.emit({ rule: SCOUTING, seat, ...report }, (state) => {
    state.stashes[seat].scoutingPoints = left;
  });
}

export function hasChem(state: SkirmishState, seat: Seat, chem: Chem): boolean {
  return state.stashes[seat].chems.includes(chem);
}

/** Its crew has the Chem, and it would work on this model. */
export function canTake(state: SkirmishState, model: Model, chem: Chem): boolean {
  return hasChem(state, model.seat, chem) && !immunity(model, 'chems');
}

export function useChem(game: Game, seat: Seat, chem: Chem, text: Sentence, effect?: Effect): void {
  game.emit({ rule: chem, also: ['chems'], seat, text }, (state) => {
    const { chems } = state.stashes[seat];
    chems.splice(chems.indexOf(chem), 1);
    effect?.(state);
  });
}
