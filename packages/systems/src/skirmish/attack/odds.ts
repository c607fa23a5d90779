import type { Odds } from '@sandtable/engine';
import { best } from '../../common/best.ts';
import { andThen, type Chances, certainly, chanceOf, successes } from '../../common/chance.ts';
import { sum } from '../../common/sum.ts';
import { CRITICALS, type CriticalEffect, type Weapon } from '../crew.ts';
import { keywords } from '../keywords.ts';
import { healthOf, immunity, ruleWith } from '../special/in-force.ts';
import type { Model } from '../state.ts';
import {
  asChanged,
  D10,
  type Pool,
  type Rolled,
  type TestResult,
  testChances,
  twoDice,
} from '../test-dice.ts';
import {
  type Body,
  bodyOf,
  pierced,
  stillStanding,
  type Wounds,
  withDamage,
  withHarm,
  withHarmOrInjury,
  withInjury,
} from './wounds.ts';

/** Chances are sums of floats, so two that are equal may differ by this. */
const NOISE = 1e-9;

function diceAbove(dice: number, stat: number): Chances<number> {
  return successes(dice, Math.max(0, D10 - stat) / D10);
}

/** Wounds part of the way through an attack. */
interface Course extends Wounds {
  readonly hasStood?: boolean;
}

/** A Test of Endurance. A change that the players have agreed holds only for the first. */
function enduranceTest({ model, endurance }: Victim, isFirst: boolean): Chances<TestResult> {
  const pool = twoDice(model, endurance);
  return testChances(isFirst ? asChanged(model, 'test', pool) : pool);
}

/** The wounds once a model that would fall has made any last stand. */
function endured(
  victim: Victim,
  body: Body,
  before: Course,
  after: Wounds,
  isFirstTest = true,
): Chances<Course> {
  const falls = before.injuries < body.health && after.injuries >= body.health;
  if (!falls || before.hasStood || !ruleWith(victim.model, 'lastStand')) return certainly(after);
  return andThen(enduranceTest(victim, isFirstTest), ({ hits }) =>
    certainly(hits > 0 ? { ...stillStanding(before, body), hasStood: true } : after),
  );
}

export function woundChances(
  victim: Victim,
  weapon: Weapon,
  hits: number,
  effect: CriticalEffect | null,
): Chances<Wounds> {
  const { model: target, endurance } = victim;
  const body = bodyOf(target, weapon, victim.passesHarm);
  const throws = effect && !immunity(target, effect) ? CRITICALS[effect].throws : undefined;
  const thrownFor = (each: 'damage' | 'harm'): Chances<number> =>
    effect && throws?.each === each
      ? diceAbove(
          Number(weapon.criticals[effect]),
          throws.stat === 'E' ? endurance : target.profile.stats[throws.stat],
        )
      : certainly(0);
  const against = effect === 'pierce' ? pierced(endurance) : endurance;
  const damaged = andThen(thrownFor('damage'), (more) =>
    endured(victim, body, target, withDamage(target, body, hits + more, against)),
  );
  return andThen(damaged, (wounds) => {
    const before = target.hasStood ? { ...wounds, hasStood: true } : wounds;
    if (effect === 'maim') return certainly(withHarm(before, body));
    if (effect === 'meltdown' && !body.isSpared)
      return andThen(enduranceTest(victim, !wounds.hasStood), (test) =>
        test.hits < before.harm
          ? endured(victim, body, before, withInjury(before), false)
          : certainly(wounds),
      );
    return andThen(thrownFor('harm'), (harm) =>
      endured(victim, body, before, withHarmOrInjury(before, body, harm)),
    );
  });
}

function oddsOf(target: Model, chances: Chances<Wounds>): Odds {
  const health = healthOf(target);
  const isDown = (wounds: Wounds): boolean => wounds.injuries >= health;
  const isInjured = (wounds: Wounds): boolean => wounds.injuries > target.injuries;
  const isHarmed = (wounds: Wounds): boolean => wounds.harm > target.harm;
  return {
    piece: target.id,
    outcomes: [
      { label: 'Incapacitated', chance: chanceOf(chances, isDown) },
      { label: 'Injured', chance: chanceOf(chances, (wounds) => isInjured(wounds) && !isDown(wounds)) },
      { label: 'Harmed', chance: chanceOf(chances, (wounds) => isHarmed(wounds) && !isInjured(wounds)) },
      { label: 'Unhurt', chance: chanceOf(chances, (wounds) => !isHarmed(wounds) && !isInjured(wounds)) },
    ],
  };
}

export function chanceToFell({ outcomes: [incapacitated] }: Odds): number {
  return incapacitated?.chance ?? 0;
}

/** An Injury, or worse. */
export function chanceToInjure(odds: Odds): number {
  return chanceToFell(odds) + (odds.outcomes[1]?.chance ?? 0);
}

export function isCertain(chance: number): boolean {
  return chance > 1 - NOISE;
}

/** The odds once the Hits are known and a Critical Effect is chosen. */
export function criticalOdds(
  victim: Victim,
  weapon: Weapon,
  hits: number,
  effect: CriticalEffect | null,
): Odds {
  return oddsOf(victim.model, woundChances(victim, weapon, hits, effect));
}

/** The Harm that a Critical Effect would leave, which the odds of an Injury do not show. Nothing, if the target must fall. */
export function describeHarm(victim: Victim, weapon: Weapon, hits: number, effect: CriticalEffect): string[] {
  const target = victim.model;
  const possible = woundChances(victim, weapon, hits, effect).filter(
    ([{ injuries }, chance]) => chance > 0 && injuries < healthOf(target),
  );
  if (possible.length === 0) return [];
  const harms = possible.map(([{ harm }]) => harm);
  const range = [...new Set([Math.min(...harms), Math.max(...harms)])];
  return [`${target.name} ends with ${range.join(' to ')} Harm`];
}

/** A model that an attack hits. */
export interface Victim {
  readonly model: Model;
  readonly endurance: number;
  /** It is of the attacker's own crew. */
  readonly isFriend: boolean;
  /** A friend takes the attack's Harm for it. */
  readonly passesHarm?: boolean;
}

/** One Critical Effect holds for a whole blast: the one that fells most enemies and fewest friends, or else injures most. */
function bestEffect(victims: readonly Victim[], weapon: Weapon, hits: number): CriticalEffect | null {
  const effects = keywords(weapon.criticals).map(({ rule }) => rule);
  if (effects.length < 2) return effects[0] ?? null;
  const byChance = (chance: (odds: Odds) => number) => (effect: CriticalEffect) => {
    const gain = sum(
      victims,
      (victim) => (victim.isFriend ? -1 : 1) * chance(criticalOdds(victim, weapon, hits, effect)),
    );
    return Math.round(gain / NOISE);
  };
  return best(effects, byChance(chanceToFell), byChance(chanceToInjure)) ?? null;
}

/** The odds for each victim. Exact, if nobody spends a Ploy or a Chem or passes Harm on, and the attacker picks the deadliest Critical Effect. */
export function attackOdds(victims: readonly Victim[], weapon: Weapon, pool: Pool, already?: Rolled): Odds[] {
  const blows = andThen(testChances(pool, already), ({ hits, lucky }) =>
    certainly({ hits, effect: lucky ? bestEffect(victims, weapon, hits) : null }),
  );
  return victims.map((victim) =>
    oddsOf(
      victim.model,
      andThen(blows, ({ hits, effect }) => woundChances(victim, weapon, hits, effect)),
    ),
  );
}
