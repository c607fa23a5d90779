// How the core rules find the perks, Chems and traits that have a hook.
import type { RuleId } from '@sandtable/engine';
import { once } from '../../common/once.ts';
import { sum } from '../../common/sum.ts';
import type { Profile, Weapon } from '../crew.ts';
import { MAX_HARM, type Model } from '../state.ts';
import { CHEMS } from './chems.ts';
import type { Hazard, Hooks, ModelRule } from './hooks.ts';
import { PERKS } from './perks.ts';
import { TRAITS, type Trait, type TraitRule } from './weapon-rules.ts';

/** A rule that has some hook, and that hook's value. */
export interface Hooked<V> {
  readonly rule: RuleId;
  readonly name: string;
  readonly value: V;
}

/** A line of an attack's working, for its odds and the log. */
export interface Working {
  readonly rule: RuleId;
  readonly text: string;
}

type Holder = Pick<Model, 'profile' | 'doses'>;

const NONE: readonly never[] = [];

/** Bots ask very often, and most models have no perk or Chem. */
function isPlain({ profile, doses }: Holder): boolean {
  return !profile.perks && !doses;
}

export function rulesWith<H extends keyof Hooks>(
  model: Holder,
  hook: H,
): readonly Hooked<NonNullable<ModelRule[H]>>[] {
  if (isPlain(model)) return NONE;
  const { profile, doses } = model;
  const found: Hooked<NonNullable<ModelRule[H]>>[] = [];
  function consult(rule: RuleId, { name, [hook]: value }: ModelRule): void {
    if (value !== undefined) found.push({ rule, name, value: value as NonNullable<ModelRule[H]> });
  }
  for (const perk of profile.perks ?? NONE) consult(perk, PERKS[perk]);
  for (const chem of doses ?? NONE) consult(chem, CHEMS[chem]);
  return found;
}

export function ruleWith<H extends keyof Hooks>(
  model: Holder,
  hook: H,
): Hooked<NonNullable<ModelRule[H]>> | undefined {
  return rulesWith(model, hook)[0];
}

export function gainIn(model: Holder, hook: 'luck' | 'health' | 'controlArea' | 'pace'): number {
  return isPlain(model) ? 0 : sum(rulesWith(model, hook), ({ value }) => value);
}

/** `hazard` may be the id of any effect, such as a Critical Effect that nobody is immune to. */
export function immunity(model: Holder, hazard: string): Hooked<unknown> | undefined {
  return rulesWith(model, 'immuneTo').find(({ value }) => value.includes(hazard as Hazard));
}

export function luckOf(model: Holder): number {
  return model.profile.stats.L + gainIn(model, 'luck');
}

/** The Injuries that Incapacitate it. Scenarios count only the printed Health. */
export function healthOf(model: Holder): number {
  return model.profile.health + gainIn(model, 'health');
}

export function mostHarmOf(model: Holder): number {
  return isPlain(model) ? MAX_HARM : (ruleWith(model, 'mostHarm')?.value ?? MAX_HARM);
}

/** A profile's weapons, with the Range that its perks give them. */
export const weaponsOf = once((profile: Profile): readonly Weapon[] =>
  profile.weapons.map((weapon) => {
    const further = sum(rulesWith({ profile }, 'range'), ({ value }) => value[weapon.type] ?? 0);
    return further > 0 ? { ...weapon, range: weapon.range + further } : weapon;
  }),
);

/** The weapon's trait that has a hook, or that has it with this value. `x` is the trait's own number. */
export function traitWith<H extends keyof TraitRule>(
  { traits }: Weapon,
  hook: H,
  wanted?: TraitRule[H],
): (Hooked<NonNullable<TraitRule[H]>> & { readonly x: number }) | undefined {
  for (const rule of Object.keys(traits) as Trait[]) {
    const { name } = TRAITS[rule];
    const value = TRAITS[rule][hook] as NonNullable<TraitRule[H]> | undefined;
    if (value !== undefined && value === (wanted ?? value))
      return { rule, name, value, x: Number(traits[rule]) };
  }
  return undefined;
}
