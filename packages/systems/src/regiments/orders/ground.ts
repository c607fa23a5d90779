import {
  asFarAsLegal,
  type BlockConstraint,
  type Clear,
  type ManoeuvreInput,
  type MoveStep,
  type Report,
  SAFETY_MARGIN,
  type Table,
} from '@sandtable/engine';
import {
  areApart,
  type Box,
  boxBetween,
  clamp,
  distance,
  INCH,
  type Length,
  type Stance,
} from '@sandtable/geometry';
import { clearOfPiece, clearOfTerrain, stayOnTable } from '../../common/ground.ts';
import { between, enemiesOf, friendsOf, inPlay } from '../../common/pieces.ts';
import type { Game } from '../flow.ts';
import { has, passesThrough } from '../special/lookup.ts';
import type { Face, RegimentsState, Unit } from '../state.ts';
import { blockOf, stanceOf, terrainOf, unitOf } from '../units.ts';
import { TURN_ON_THE_SPOT } from './move-modes.ts';

export function clearOf(other: Unit): Clear {
  return clearOfPiece(other, 'spacing', `It may not end on ${other.name}`);
}

/** The ground beyond each edge, for a search that treats the edges as it does any other obstacle. */
export function offTable({ width, depth }: Table): Box[] {
  const rim = 6 * INCH;
  return [
    boxBetween({ x: -rim, y: -rim }, { x: width + rim, y: 0 }),
    boxBetween({ x: -rim, y: depth }, { x: width + rim, y: depth + rim }),
    boxBetween({ x: -rim, y: 0 }, { x: 0, y: depth }),
    boxBetween({ x: width, y: 0 }, { x: width + rim, y: depth }),
  ];
}

/** A flyer minds blocking terrain only where it comes down. */
function landingBounds(state: RegimentsState): Clear[] {
  return terrainOf(state, 'blocking').map(({ name, shape }) => {
    return { kind: 'clear', rule: 'terrain', text: `It may not land on the ${name}`, shape, distance: 0 };
  });
}

/** It passes no nearer to an enemy than 1″ or, if it was left nearer, than it began. */
export function noNearer(unit: Unit, enemy: Unit, text: string): Clear {
  const isFar = areApart(blockOf(unit), blockOf(enemy), INCH + 1);
  const distance = isFar ? INCH : clamp(Math.floor(between(unit, enemy)) - 1, 0, INCH);
  return clearOfPiece(enemy, 'spacing', text, { distance, throughout: true });
}

/** It also ends 1″ from each. */
function keepAway(state: RegimentsState, unit: Unit): Clear[] {
  const flies = has(state, unit, 'fly');
  const bounds: Clear[] = [];
  for (const enemy of enemiesOf(state, unit)) {
    const text = `it must stay 1″ from ${enemy.name}`;
    bounds.push(clearOfPiece(enemy, 'spacing', text, { distance: INCH }));
    if (!flies && !passesThrough(state, unit, enemy)) bounds.push(noNearer(unit, enemy, text));
  }
  return bounds;
}

/** The constraints on every move but a charge. */
export function moveBounds(state: RegimentsState, unit: Unit): BlockConstraint[] {
  return [
    stayOnTable(state.table, 'spacing'),
    ...(has(state, unit, 'fly') ? landingBounds(state) : clearOfTerrain(state.table, 'blocking')),
    ...keepAway(state, unit),
    ...friendsOf(state, unit).map(clearOf),
  ];
}

/** So far toward one of its own faces, or away from it if `by` is negative. */
export function toward(face: Face, by: Length): MoveStep {
  const kind = face === 'front' || face === 'rear' ? 'ahead' : 'right';
  return { kind, by: face === 'front' || face === 'right flank' ? by : -by };
}

/** A straight move of any length, that keeps to the table, off blocking terrain, and within `bounds`. */
export function shoveInput(state: RegimentsState, unit: Unit, bounds: readonly Clear[]): ManoeuvreInput {
  const straight = { ...TURN_ON_THE_SPOT, length: Infinity, pivots: 0 };
  return {
    kind: 'manoeuvre',
    footprint: unit.footprint,
    from: stanceOf(unit),
    moveModes: (['forward', 'back', 'sideways'] as const).map((travel) => ({ ...straight, travel })),
    constraints: [stayOnTable(state.table, 'spacing'), ...clearOfTerrain(state.table, 'blocking'), ...bounds],
    landmarks: [],
  };
}

/** 1″ straight away from one of its faces, or as far as it can go. */
export function inchAway(state: RegimentsState, unit: Unit, face: Face): MoveStep[] {
  const others = inPlay(state).filter(({ id }) => id !== unit.id);
  return (
    asFarAsLegal(shoveInput(state, unit, others.map(clearOf)), [toward(face, -(INCH + SAFETY_MARGIN))]) ?? []
  );
}

/** Moves a unit through some stances to the last. Having moved, it may be asked again about tokens it declined. */
export function moveUnit(game: Game, unit: Unit, stances: readonly Stance[], report: Report): void {
  const end = stances.at(-1);
  if (!end) return;
  const hasMoved = stances.some(({ at, facing }) => facing !== end.facing || distance(at, end.at) > 0);
  game.emit({ ...report, seat: unit.seat, show: { kind: 'manoeuvre', piece: unit.id, stances } }, (state) => {
    Object.assign(
      unitOf(state, unit.id),
      { at: { ...end.at }, facing: end.facing },
      hasMoved && unit.declined.length > 0 && { declined: [] },
    );
  });
}
