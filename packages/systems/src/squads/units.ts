import { baseOf, type PieceId, SEATS, type Seat } from '@sandtable/engine';
import { type Circle, inches, type Length, type Point, whole } from '@sandtable/geometry';
import type { Draft } from 'immer';
import { coversSet } from '../blocks/params.ts';
import { carryRuleOf } from '../blocks/rules/carry.ts';
import { markersIn } from '../blocks/table/marker.ts';
import { finderOf } from '../common/pieces.ts';
import { sum } from '../common/sum.ts';
import type { Model, Objective, SquadsState, Token, Unit } from './state.ts';

/** The widest gap between two models that are in coherency. */
export const COHERENCY: Length = inches(2);

export const unitOf = finderOf('unit');
export const modelOf = finderOf('model');
export const objectiveOf = finderOf('objective', 'marker');

/** Every unit of a side, on the table or not. */
export function forceOf(state: SquadsState, seat: Seat): Unit[] {
  return Object.values(state.pieces).filter(
    (piece): piece is Unit => piece.kind === 'unit' && piece.seat === seat,
  );
}

/** The units that can be given a command, of one side or of both. */
export function onTable(state: SquadsState, seat?: Seat): Unit[] {
  if (seat === undefined) return SEATS.flatMap((each) => onTable(state, each));
  return forceOf(state, seat).filter(({ at }) => at);
}

/** Those that can act on others, and be acted on. */
export function inPlay(state: SquadsState, seat: Seat): Unit[] {
  return onTable(state, seat).filter(({ overflow }) => !overflow);
}

/** Its models that are on the table. */
export function modelsOf(state: SquadsState, unit: Unit): Model[] {
  return unit.members.map((id) => modelOf(state, id)).filter(({ at }) => at);
}

export function basesOf(state: SquadsState, unit: Unit): Circle[] {
  return modelsOf(state, unit).map(baseOf);
}

export function middleOf(bases: readonly Circle[]): Point {
  const mean = (axis: 'x' | 'y'): number => sum(bases, ({ centre }) => centre[axis]) / bases.length;
  return whole({ x: mean('x'), y: mean('y') });
}

/** Follows any change to where its models are. */
export function recentre(state: Draft<SquadsState>, id: PieceId): void {
  const unit = unitOf(state, id);
  const bases = basesOf(state, unit);
  unit.at = bases.length > 0 ? middleOf(bases) : null;
}

/** How many a unit can carry. Where there is no limit, it is one more than it has. */
export function mostCarried(state: SquadsState, unit: Unit): number {
  const { most } = carryRuleOf(state) ?? { most: 'threat' };
  if (typeof most === 'number') return most;
  const measures: Record<string, number> = { threat: unit.threat, models: unit.members.length, units: 1 };
  return measures[most ?? ''] ?? carriedBy(state, unit).length + 1;
}

/** All that can be carried, whether or not it is. */
export function objectivesOf(state: SquadsState): Token[] {
  const carry = carryRuleOf(state);
  if (carry)
    return markersIn(state).filter((marker) => marker.at && !marker.faceDown && coversSet(carry, marker.set));
  return Object.values(state.pieces).filter(
    (piece): piece is Objective => piece.kind === 'objective' && !!piece.at,
  );
}

export function carriedBy(state: SquadsState, unit: Unit): Token[] {
  return objectivesOf(state).filter(({ carrier }) => carrier?.unit === unit.id);
}
