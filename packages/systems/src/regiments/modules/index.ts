import type { ScenarioRule } from '../files/scenario-rules.ts';
import type { Module } from '../flow.ts';
import type { RegimentsState } from '../state.ts';
import { battlePoints } from './battle-points.ts';
import { lostTokenSteps, tokenCaptured, tokenDropped } from './lost-tokens.ts';
import { offerAgainStep, pickUp, pickUpStep } from './pick-up.ts';
import { tokenDrop } from './token-drop.ts';

function moduleFor(params: ScenarioRule): Module {
  switch (params.rule) {
    case 'token-drop':
      return tokenDrop(params);
    case 'pick-up':
      return pickUp(params);
    case 'token-dropped':
      return tokenDropped();
    case 'token-captured':
      return tokenCaptured();
    case 'battle-points':
      return battlePoints(params);
  }
}

export function modulesOf({ rules }: Pick<RegimentsState, 'rules'>): Module[] {
  return rules.map(moduleFor);
}

export const moduleSteps = [offerAgainStep, pickUpStep, ...lostTokenSteps];
