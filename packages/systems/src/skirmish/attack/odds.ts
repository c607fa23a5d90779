import type { Odds } from '@sandtable/engine';
import { andThen, type Chances, certainly, chanceOf, successes } from '../../common/chance.ts';
import type { CriticalEffect, Weapon } from '../crew.ts';
import { keywords } from '../keywords.ts';
import type { Rolled } from '../skill-test.ts';
import type { Model } from '../state.ts';
import { D10, type Pool, testChances, twoDice } from '../test-dice.ts';
import { pierced, type Wounds, withDamage, withHarm, withHarmOrInjury, withInjury } from './wounds.ts';

function diceAbove(dice: number, stat: number): Chances<number> {
  return successes(dice, Math.max(0, D10 - stat) / D10);
}

function woundChances(
  target: Model,
  endurance: number,
  weapon: Weapon,
  hits: number,
  effect: CriticalEffect | null,
): Chances<Wounds> {
  const { health, stats } = target.profile;
  const { ignite = 0, poison = 0 } = weapon.criticals;
  const plain = withDamage(target, hits, endurance, health);
  switch (effect) {
    case null:
    case 'suppress':
      return certainly(plain);
    case 'pierce':
      return certainly(withDamage(target, hits, pierced(endurance), health));
    case 'maim':
      return certainly(withHarm(plain));
    case 'ignite':
      return andThen(diceAbove(ignite, stats.A), (more) =>
        certainly(withDamage(target, hits + more, endurance, health)),
      );
    case 'poison':
      return andThen(diceAbove(poison, endurance), (harm) => certainly(withHarmOrInjury(plain, harm)));
    case 'meltdown':
      return andThen(testChances(twoDice(target, endurance)), (test) =>
        certainly(test.hits < plain.harm ? withInjury(plain) : plain),
      );
  }
}

function oddsOf(target: Model, chances: Chances<Wounds>): Odds {
  const isDown = (wounds: Wounds): boolean => wounds.injuries >= target.profile.health;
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

/** Chances are sums of floats, which may fall just short of 1. */
export function isCertain(chance: number): boolean {
  return chance > 1 - 1e-9;
}

/** The odds once the Hits are known and a Critical Effect is chosen. */
export function criticalOdds(
  target: Model,
  endurance: number,
  weapon: Weapon,
  hits: number,
  effect: CriticalEffect | null,
): Odds {
  return oddsOf(target, woundChances(target, endurance, weapon, hits, effect));
}

/** The Harm that a Critical Effect would leave, which the odds of an Injury do not show. Nothing, if the target must fall. */
export function describeHarm(
  target: Model,
  endurance: number,
  weapon: Weapon,
  hits: number,
  effect: CriticalEffect,
): string[] {
  const possible = woundChances(target, endurance, weapon, hits, effect).filter(
    ([{ injuries }, chance]) => chance > 0 && injuries < target.profile.health,
  );
  if (possible.length === 0) return [];
  const harms = possible.map(([{ harm }]) => harm);
  const range = [...new Set([Math.min(...harms), Math.max(...harms)])];
  return [`${target.name} ends with ${range.join(' to ')} Harm`];
}

/** Exact, if nobody spends a Ploy or a Chem and the attacker picks the deadliest Critical Effect. */
export function attackOdds(
  target: Model,
  endurance: number,
  weapon: Weapon,
  pool: Pool,
  already?: Rolled,
): Odds {
  const atLeast = (chances: Chances<Wounds>, injuries: number): number =>
    chanceOf(chances, (wounds) => wounds.injuries >= injuries);
  const deadlier = (a: Chances<Wounds>, b: Chances<Wounds>): number =>
    atLeast(b, target.profile.health) - atLeast(a, target.profile.health) ||
    atLeast(b, target.injuries + 1) - atLeast(a, target.injuries + 1);

  const chances = andThen(testChances(pool, already), ({ hits, lucky }) => {
    const effects = lucky ? keywords(weapon.criticals) : [];
    const [best] = effects
      .map(({ rule }) => woundChances(target, endurance, weapon, hits, rule))
      .sort(deadlier);
    return best ?? woundChances(target, endurance, weapon, hits, null);
  });
  return oddsOf(target, chances);
}
