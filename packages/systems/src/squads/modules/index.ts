import type { ScenarioRule } from '../files/scenario-rules.ts';
import type { Module } from '../flow.ts';
import type { SquadsState } from '../state.ts';
import { annihilation } from './annihilation.ts';
import { forcedPickUp, pickUpStep } from './forced-pick-up.ts';
import { objectiveDropped } from './objective-dropped.ts';
import { objectiveSteps, placeObjectives } from './place-objectives.ts';

function moduleFor(params: ScenarioRule): Module {
  switch (params.rule) {
    case 'place-objectives':
      return placeObjectives(params);
    case 'forced-pick-up':
      return forcedPickUp(params);
    case 'objective-dropped':
      return objectiveDropped();
    case 'annihilation':
      return annihilation();
  }
}

export function modulesOf({ rules }: SquadsState): Module[] {
  return rules.map(moduleFor);
}

export const moduleSteps = [...objectiveSteps, pickUpStep];
