import { inches, type Length } from '@sandtable/geometry';
import { between } from '../../common/pieces.ts';
import { tokens } from '../pieces.ts';
import type { Model, SkirmishState } from '../state.ts';
import type { Attack } from './attack.ts';

const RADIATION_REACH: Length = inches(3);
export const BUFFOUT_ENDURANCE = 2;

export function isIrradiated(state: SkirmishState, model: Model): boolean {
  return !model.radX && tokens(state, 'radiation').some((token) => between(model, token) <= RADIATION_REACH);
}

export function enduranceOf(state: SkirmishState, model: Model): number {
  return Math.max(1, model.profile.stats.E - (isIrradiated(state, model) ? 1 : 0));
}

export function enduranceAgainst(state: SkirmishState, attack: Attack, target: Model): number {
  return enduranceOf(state, target) + (attack.buffed.includes(target.id) ? BUFFOUT_ENDURANCE : 0);
}
