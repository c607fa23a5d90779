import { changedDice, type Reason, rollChangeOf } from '@sandtable/engine';
import {
  type Circle,
  clamp,
  crosses,
  formatInches,
  gap,
  inches,
  type Length,
  overlapping,
  type Point,
} from '@sandtable/geometry';
import { barredBy, effectOn } from '../../blocks/loaded.ts';
import { best } from '../../common/best.ts';
import { D6 } from '../../common/dice.ts';
import { sum } from '../../common/sum.ts';
import type { Weapon } from '../force.ts';
import type { SquadsState, Unit } from '../state.ts';
import { basesOf } from '../units.ts';

export const TO_HIT = 'to hit';
export const TO_SAVE = 'to save';

/** The models that fire one weapon, and what their dice need. */
export interface Salvo {
  readonly weapon: Weapon;
  readonly lines: readonly { readonly from: Point; readonly to: Point }[];
  readonly dice: number;
  /** At or under this hits. */
  readonly aim: number;
  /** At or under this is unhurt. */
  readonly save: number;
}

/** All that one unit fires at another. With no salvo, it has no shot. */
export interface Volley {
  readonly shooter: Unit;
  readonly target: Unit;
  readonly isSnapFire: boolean;
  readonly inCover: boolean;
  readonly salvos: readonly Salvo[];
}

export function isInCover(state: SquadsState, unit: Unit): boolean {
  const cover = state.table.terrain.filter(({ kind }) => kind === 'cover');
  const bases = basesOf(state, unit);
  const covered = bases.filter((base) => cover.some(({ shape }) => overlapping(base, shape)));
  return (
    (covered.length > 0 && 2 * covered.length >= bases.length) || effectOn(state, unit, 'cover') !== undefined
  );
}

export function rangeOf({ profile }: Unit): Length {
  return inches(Math.max(...profile.weapons.map(({ range }) => range)));
}

function sees({ table }: SquadsState, from: Circle, to: Circle): boolean {
  return !table.terrain.some(
    ({ kind, shape }) => kind === 'blocking' && crosses(shape, from.centre, to.centre),
  );
}

/** The nearest of the target's models that one model can both see and reach. */
function markFor(
  state: SquadsState,
  base: Circle,
  targets: readonly Circle[],
  range: Length,
): Circle | undefined {
  return targets
    .filter((target) => gap(base, target) <= range)
    .sort((a, b) => gap(base, a) - gap(base, b))
    .find((target) => sees(state, base, target));
}

/** Why one unit has no shot at another. */
export function noShot(state: SquadsState, shooter: Unit, target: Unit): Reason | undefined {
  const because = (rule: string, text: string): Reason => ({ rule, text, pieces: [target.id] });
  if (target.overflow)
    return because('overflow', `${target.name} is not yet on the table, and cannot be shot`);
  const barred = barredBy(state, shooter, 'noShooting', 'shoot');
  if (barred) return barred;
  const [bases, targets, range] = [basesOf(state, shooter), basesOf(state, target), rangeOf(shooter)];
  let nearest = Infinity;
  for (const base of bases) {
    for (const other of targets) {
      if (gap(base, other) <= range && sees(state, base, other)) return undefined;
      nearest = Math.min(nearest, gap(base, other));
    }
  }
  return nearest > range
    ? because('shoot', `${formatInches(nearest)} away, but its range is ${formatInches(range)}`)
    : because('sight', `No model has ${target.name} both in range and in sight`);
}

/** A 1 always succeeds, and a 6 never does. */
export function need(number: number): number {
  return clamp(number, 1, D6 - 1);
}

/** The chance that one die of a salvo wounds. A 1 does so outright, unless the target is Defending. */
export function chanceToWound(
  { aim, save }: Pick<Salvo, 'aim' | 'save'>,
  target: Pick<Unit, 'defending'>,
): number {
  const criticals = target.defending ? 0 : 1;
  return (criticals + ((aim - criticals) * (D6 - save)) / D6) / D6;
}

/** More dice go to the first weapon, and fewer come off the last. A weapon with none left does not fire. */
function withChangedDice(shooter: Unit, salvos: readonly Salvo[]): readonly Salvo[] {
  if (!shooter.nextRolls) return salvos;
  const usual = sum(salvos, ({ dice }) => dice);
  let left = changedDice(shooter, TO_HIT, usual);
  const more = Math.max(0, left - usual);
  return salvos.flatMap((salvo, index) => {
    const dice = Math.min(left, salvo.dice + (index === 0 ? more : 0));
    left -= dice;
    return dice > 0 ? { ...salvo, dice } : [];
  });
}

/** Each model fires the deadliest of its weapons that reaches. */
export function volleyOf(state: SquadsState, shooter: Unit, target: Unit, isSnapFire: boolean): Volley {
  const inCover = isInCover(state, target);
  const resolve =
    target.profile.resolve +
    Number(inCover) +
    Number(target.defending) +
    rollChangeOf(target, TO_SAVE).modifier;
  const aim = need((isSnapFire ? 1 : shooter.profile.aim) + rollChangeOf(shooter, TO_HIT).modifier);
  const arms = shooter.profile.weapons.map((weapon) => {
    return { weapon, each: isSnapFire ? 1 : weapon.rateOfFire, aim, save: need(resolve - weapon.force) };
  });

  const targets = basesOf(state, target);
  const shots = basesOf(state, shooter).flatMap((base) => {
    const mark = markFor(state, base, targets, rangeOf(shooter));
    if (!mark) return [];
    const reaching = arms.filter(({ weapon }) => gap(base, mark) <= inches(weapon.range));
    return {
      arm: best(reaching, (arm) => arm.each * chanceToWound(arm, target)),
      from: base.centre,
      to: mark.centre,
    };
  });
  const salvos = arms.flatMap((arm): Salvo[] => {
    const lines = shots.filter((shot) => shot.arm === arm).map(({ from, to }) => ({ from, to }));
    return lines.length > 0
      ? [{ weapon: arm.weapon, lines, dice: arm.each * lines.length, aim, save: arm.save }]
      : [];
  });
  return { shooter, target, isSnapFire, inCover, salvos: withChangedDice(shooter, salvos) };
}

/** "Resolve 3 − Force 1 + 1 cover". */
export function describeSave({ target, inCover }: Volley, { weapon }: Salvo): string {
  const bonuses = [inCover && 'cover', target.defending && 'Defend'].flatMap((name) =>
    name ? ` + 1 ${name}` : [],
  );
  const { modifier } = rollChangeOf(target, TO_SAVE);
  if (modifier !== 0) bonuses.push(` ${modifier > 0 ? '+' : '−'} ${Math.abs(modifier)} by hand`);
  return `Resolve ${target.profile.resolve} − Force ${weapon.force}${bonuses.join('')}`;
}

/** "3 or less", or "a 1". */
export function describeNeed(number: number): string {
  return number === 1 ? 'a 1' : `${number} or less`;
}
