import { type Rules, referee } from '@sandtable/engine';
import { scorePreviewOf } from '../common/score-preview.ts';
import { corrector } from './corrections.ts';
import { deploymentSteps } from './deployment.ts';
import { regroup, stepBack } from './fighting/aftermath.ts';
import { meleePhase } from './fighting/melee.ts';
import { nerveAfterShooting, shootPhase } from './fighting/shooting.ts';
import type { Module } from './flow.ts';
import { layOut } from './lay-out.ts';
import { moduleSteps, modulesOf } from './modules/index.ts';
import { movePhase } from './orders/move-phase.ts';
import { vanguardSteps } from './orders/vanguard.ts';
import type { RegimentsState } from './state.ts';
import { endGame, turnSteps } from './turn.ts';

export const regimentsRules: Rules = referee<RegimentsState, Module>({
  layOut,
  steps: [
    ...deploymentSteps,
    ...vanguardSteps,
    ...turnSteps,
    ...moduleSteps,
    movePhase,
    shootPhase,
    nerveAfterShooting,
    meleePhase,
    stepBack,
    regroup,
  ],
  modules: modulesOf,
  end: endGame,
  scorePreview: scorePreviewOf,
  corrector,
  randomBotWeights: {
    halt: 0.25,
    referee: 0.05,
    advance: 3,
    'at-the-double': 4,
    charge: 8,
    shoot: 5,
    back: 0.4,
    sidestep: 0.4,
    'change-facing': 0.6,
    'pick-up': 4,
  },
});
