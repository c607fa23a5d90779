// The fire that each squad can expect before the game ends.
import { clamp, distance, inches, keepsClear, type Length, type Point } from '@sandtable/geometry';
import { chanceToWound, need } from '../fighting/volley.ts';
import type { Weapon } from '../force.ts';
import { type Board, type Field, movesLeft, runsLeft, type Squad } from './board.ts';
import { likelihood, squared } from './curves.ts';

/** How much a shot counts before it is fired: less than one that has been, or nobody would ever fire. */
const SHOT_THIS_TURN = 0.7;
const SHOT_LATER = 0.5;
/** At so many Moves out of range, a later turn's shot counts half. */
const FAR_OFF = 2.5;
/** The extra distance that it takes to get round whatever blocks sight. */
const SIDESTEP: Length = inches(5);
/** Defend lasts for only one of the turn's volleys. */
const DEFENDED = 0.75;
/** What a squad with no objective is worth as a target, against 1 for each objective that a squad carries. */
const EMPTY_HANDED = 0.2;
/** The variance of the wounds to come, for each that is expected. */
const UNCERTAINTY = 1.5;
const IN_THE_OPEN = { defending: false };

function isInSight({ blocking }: Field, from: Point, to: Point): boolean {
  return blocking.every((shape) => keepsClear(shape, from, to, 0));
}

function woundsWith(weapon: Weapon, { unit }: Squad, target: Squad, stance = IN_THE_OPEN): number {
  const resolve = target.unit.profile.resolve + Number(target.inCover) + Number(stance.defending);
  const odds = { aim: need(unit.profile.aim), save: need(resolve - weapon.force) };
  return unit.members.length * weapon.rateOfFire * chanceToWound(odds, stance);
}

/** From the shooter's middle model to the target's nearest. */
export function rangeBetween(shooter: Squad, target: Squad): Length {
  return distance(shooter.centre, target.centre) - target.spread - (shooter.bases[0]?.radius ?? 0);
}

/** The wounds to expect from a volley, where the two stand. */
export function volleyWounds(field: Field, shooter: Squad, target: Squad): number {
  const range = rangeBetween(shooter, target);
  const depth = shooter.bases.length > 1 ? 2 * shooter.spread : 1;
  const wounds = shooter.unit.profile.weapons.map((weapon) => {
    const share = clamp(0.5 + (inches(weapon.range) - range) / depth, 0, 1);
    return share * woundsWith(weapon, shooter, target, target.unit);
  });
  const most = Math.max(...wounds);
  return most > 0 && isInSight(field, shooter.centre, target.centre) ? most : 0;
}

/** The wounds that a shooter may yet deal to a target, if it shoots at no other. */
function potentialWounds(field: Field, points: number, shooter: Squad, target: Squad): number {
  const { profile, tags, overflow } = shooter.unit;
  const move = inches(profile.move);
  const budget = tags.includes('Shoot') ? 0 : points;
  // An Assault runs and shoots for one point.
  const stride = move * (2 * runsLeft(shooter) + Math.min(movesLeft(shooter), budget - 1)) + shooter.spread;
  const readiness = (budget / (budget + 1)) * (target.unit.defending ? DEFENDED : 1) * (overflow ? 0.5 : 1);
  const range = rangeBetween(shooter, target);

  let most = 0;
  let sidestep: Length | undefined;
  for (const weapon of profile.weapons) {
    const short = range - inches(weapon.range);
    if (short < SIDESTEP) sidestep ??= isInSight(field, shooter.centre, target.centre) ? 0 : SIDESTEP;
    const way = Math.max(short, sidestep ?? 0);
    const now = budget > 0 && way < stride ? 1 - squared(way / stride) : 0;
    const later = Math.sqrt(field.turnsLeft) / (1 + squared(way / (FAR_OFF * move)));
    const shots = SHOT_THIS_TURN * readiness * now + SHOT_LATER * later;
    if (shots > 0) most = Math.max(most, shots * woundsWith(weapon, shooter, target));
  }
  return most;
}

/** What a wound on a squad is worth to its enemy. */
export function woundWorth({ load, health }: Squad): number {
  return (load + EMPTY_HANDED) / health;
}

/** The wounds that await each of the board's squads. A shooter's fire is shared among its targets, the best getting most. */
export function fireOn(board: Board): number[] {
  const { squads, field, points } = board;
  const fire = squads.map(() => 0);
  for (const shooter of squads) {
    const budget = points[shooter.unit.seat];
    let total = 0;
    const shots = squads.map((target) => {
      if (target.unit.seat === shooter.unit.seat || target.unit.overflow) return 0;
      const wounds = potentialWounds(field, budget, shooter, target);
      total += squared(wounds * woundWorth(target));
      return wounds;
    });
    if (total === 0) continue;
    squads.forEach((target, index) => {
      const wounds = shots[index] ?? 0;
      fire[index] = (fire[index] ?? 0) + (wounds * squared(wounds * woundWorth(target))) / total;
    });
  }
  return fire;
}

/** The chance that a squad is destroyed by so many expected wounds. */
export function chanceDestroyed({ health }: Squad, wounds: number): number {
  return wounds > 0 ? likelihood((wounds - health + 0.3) / Math.sqrt(UNCERTAINTY * wounds)) : 0;
}
