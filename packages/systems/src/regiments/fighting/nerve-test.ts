// What a Nerve test turns on, and how each roll of it would end.
import { type RuleId, rollChangeOf } from '@sandtable/engine';
import { inches } from '@sandtable/geometry';
import type { Chances } from '../../common/chance.ts';
import { D6 } from '../../common/dice.ts';
import { between, enemiesOf, inPlay } from '../../common/pieces.ts';
import { sum } from '../../common/sum.ts';
import type { Grant } from '../army.ts';
import { grantsOf, has, type Occasion, rulesOn } from '../special/lookup.ts';
import type { NerveEffect, Trial } from '../special/record.ts';
import { recordOf, type SpecialRule } from '../special/records.ts';
import type { RegimentsState, Unit } from '../state.ts';
import { isWarEngine } from '../units.ts';

export const NERVE = 'Nerve';
const MOST_RALLIED = 2;

export type Fate = 'holds' | 'wavers' | 'routed';

export const TWO_DICE: Chances<number> = Array.from({ length: 11 }, (_, index) => [
  index + 2,
  (D6 - Math.abs(index - 5)) / 36,
]);

/** What one unit's special rule does to a test. */
export interface Influence extends NerveEffect {
  readonly bearer: Unit;
  readonly grant: Grant;
}

export interface NerveTest {
  /** With all its damage. */
  readonly unit: Unit;
  readonly isAfterMelee: boolean;
  readonly isFearless: boolean;
  /** What Brutal, Dread or Shattering adds, as it was rolled. */
  readonly fear: number;
  readonly rally: number;
}

/** `tester` may differ from the unit that `state` has. `victors` is empty unless the test follows a melee. */
export function influencesOn(state: RegimentsState, tester: Unit, victors: readonly Unit[]): Influence[] {
  const isWithin = (other: Unit, reach: number): boolean =>
    other.id === tester.id || between(other, tester) <= inches(reach);
  return inPlay(state)
    .map((unit) => (unit.id === tester.id ? tester : unit))
    .filter((bearer) => grantsOf(state, bearer).some(({ rule }) => recordOf(rule).onNerve))
    .flatMap((bearer) => {
      const isFriend = bearer.seat === tester.seat;
      const isVictor = victors.some(({ id }) => id === bearer.id);
      const trial: Trial = {
        tester,
        bearer,
        isVictor,
        isFriendWithin: (reach) => isFriend && isWithin(bearer, reach),
        isEnemyWithin: (reach) => !isFriend && isWithin(bearer, reach),
        enemyHasWithin: (reach, ...rules: RuleId[]) =>
          enemiesOf(state, tester).some(
            (enemy) => isWithin(enemy, reach) && rules.some((rule) => has(state, enemy, rule as SpecialRule)),
          ),
      };
      const mode = victors.length > 0 ? 'melee' : 'shooting';
      const occasion: Occasion = isFriend ? { in: mode, for: tester } : { in: mode, against: tester };
      return rulesOn(state, bearer, occasion).flatMap((grant) => {
        const effect = recordOf(grant.rule).onNerve?.(trial, grant.n);
        return effect ? { bearer, grant, ...effect } : [];
      });
    });
}

export function nerveTestOf(
  state: RegimentsState,
  unit: Unit,
  victors: readonly Unit[],
  influences: readonly Influence[],
  fear: number,
): NerveTest {
  const isAfterMelee = victors.length > 0;
  return {
    unit,
    isAfterMelee,
    isFearless: has(state, unit, 'fearless', { in: isAfterMelee ? 'melee' : 'shooting' }),
    fear,
    rally: Math.min(
      MOST_RALLIED,
      sum(influences, ({ rally = 0 }) => rally),
    ),
  };
}

export function valuesOf({ unit: { profile }, rally }: NerveTest): { waver: number; rout: number } {
  return { waver: profile.waver + rally, rout: profile.rout + rally };
}

/** A modifier that favours the unit comes off the total. */
export function totalOf({ unit, fear }: NerveTest, roll: number): number {
  return roll + unit.damage + fear - rollChangeOf(unit, NERVE).modifier;
}

export function wouldWaver(nerveTest: NerveTest, roll: number): boolean {
  return totalOf(nerveTest, roll) >= valuesOf(nerveTest).waver || roll === 2 * D6;
}

export function fateOf(nerveTest: NerveTest, roll: number): Fate {
  if (roll === 2) return 'holds';
  if (totalOf(nerveTest, roll) >= valuesOf(nerveTest).rout) return 'routed';
  if (!wouldWaver(nerveTest, roll) || nerveTest.isFearless) return 'holds';
  return isWarEngine(nerveTest.unit) && nerveTest.isAfterMelee ? 'routed' : 'wavers';
}
