import type { Odds } from '@sandtable/engine';
import { once } from '../../common/once.ts';
import { attackOdds, type Victim } from '../attack/odds.ts';
import type { Wounds } from '../attack/wounds.ts';
import { withHarm, withInjury } from '../attack/wounds.ts';
import type { Profile, Weapon } from '../crew.ts';
import { keywords } from '../keywords.ts';
import { MAX_HARM, type Model } from '../state.ts';
import type { Pool, Rolled } from '../test-dice.ts';

const HARM_PER_INJURY = 2;
/** A model at death's door still fights and scores, so wounds never count for all of it. */
const MOST_WEAR = 0.75;

/** The share of a model that an attack takes on average: by felling it, and by wounds that it survives. */
export interface Toll {
  readonly down: number;
  readonly hurt: number;
}

/** The share of a model that its wounds have taken. */
export function wear({ harm, injuries }: Wounds, { health }: Profile): number {
  return (MOST_WEAR * (harm + HARM_PER_INJURY * injuries)) / (MAX_HARM + HARM_PER_INJURY * health);
}

export function tollFrom(target: Model, { outcomes }: Odds): Toll {
  const [down = 0, injured = 0, harmed = 0] = outcomes.map(({ chance }) => chance);
  const worn = wear(target, target.profile);
  const more = (wounds: Wounds): number => wear(wounds, target.profile) - worn;
  return {
    down: down * (1 - worn),
    hurt: injured * more(withHarm(withInjury(target))) + harmed * more(withHarm(target)),
  };
}

export function exactTolls(victims: readonly Victim[], weapon: Weapon, pool: Pool, rolled?: Rolled): Toll[] {
  const odds = attackOdds(victims, weapon, pool, rolled);
  return victims.map(({ model }, index) => tollFrom(model, odds[index] as Odds));
}

const knownTolls = once((_: Weapon) => once((_: Profile) => new Map<number, Toll>()));

/** Exact odds are dear, and the same attacks come up again and again, so they are remembered. */
export function tollOf(target: Model, endurance: number, weapon: Weapon, pool: Pool): Toll {
  const known = knownTolls(weapon)(target.profile);
  const digits = [pool.dice, pool.luck, pool.stat, endurance, target.harm, target.injuries];
  const key = digits.reduce((total, digit) => total * 32 + digit);
  const toll =
    known.get(key) ?? (exactTolls([{ model: target, endurance, isFriend: false }], weapon, pool)[0] as Toll);
  known.set(key, toll);
  return toll;
}

/** The toll on each victim. What is remembered of each alone holds, unless they share a choice of Critical Effect. */
export function tollsOf(victims: readonly Victim[], weapon: Weapon, pool: Pool): Toll[] {
  const isBlast = victims.length > 1 || victims.some(({ isFriend }) => isFriend);
  return isBlast && keywords(weapon.criticals).length > 1
    ? exactTolls(victims, weapon, pool)
    : victims.map(({ model, endurance }) => tollOf(model, endurance, weapon, pool));
}
