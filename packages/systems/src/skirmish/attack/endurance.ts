import { inches, type Length } from '@sandtable/geometry';
import { between } from '../../common/pieces.ts';
import { modelOf, tokens } from '../pieces.ts';
import { type Hooked, immunity } from '../special/in-force.ts';
import type { Attack, Model, SkirmishState } from '../state.ts';
import type { Victim } from './odds.ts';

export const RADIATION_REACH: Length = inches(3);
const BUFFOUT_ENDURANCE = 2;

export function isNearRadiation(state: SkirmishState, model: Model): boolean {
  return tokens(state, 'radiation').some((token) => between(model, token) <= RADIATION_REACH);
}

export function fearsRadiation(model: Model): boolean {
  return !model.radX && !immunity(model, 'radiation');
}

export function isIrradiated(state: SkirmishState, model: Model): boolean {
  return fearsRadiation(model) && isNearRadiation(state, model);
}

/** The rule that keeps off Radiation that the model stands in. */
export function shieldOf(state: SkirmishState, model: Model): Hooked<unknown> | undefined {
  const immune = immunity(model, 'radiation');
  return immune && isNearRadiation(state, model) ? immune : undefined;
}

export function enduranceOf(state: SkirmishState, model: Model): number {
  return Math.max(1, model.profile.stats.E - (isIrradiated(state, model) ? 1 : 0));
}

/** Everyone that an attack hits, as it stands against them. */
export function victimsOf(state: SkirmishState, attack: Omit<Attack, 'weapon'>): Victim[] {
  const { seat } = modelOf(state, attack.attacker);
  return attack.targets.map((id) => {
    const model = modelOf(state, id);
    const endurance = enduranceOf(state, model) + (attack.buffed.includes(id) ? BUFFOUT_ENDURANCE : 0);
    return { model, endurance, isFriend: model.seat === seat };
  });
}
