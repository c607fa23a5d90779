import { type Rules, referee } from '@sandtable/engine';
import { scorePreviewOf } from '../common/score-preview.ts';
import { chooseFind } from './actions/rummage.ts';
import { attackSteps } from './attack/attack.ts';
import { blockSteps } from './attack/block.ts';
import { confusionSteps } from './attack/confusion.ts';
import { damageSteps } from './attack/damage.ts';
import { corrector } from './corrections.ts';
import { checkSuddenEnd, finishWithRewards } from './ending.ts';
import type { Module } from './flow.ts';
import { layOut } from './lay-out.ts';
import { moduleSteps, modulesOf } from './modules/index.ts';
import { roundSteps } from './round.ts';
import { testSteps } from './skill-test.ts';
import type { SkirmishState } from './state.ts';
import { turnSteps } from './turn.ts';

export const skirmishRules: Rules = referee<SkirmishState, Module>({
  layOut,
  steps: [
    ...roundSteps,
    ...turnSteps,
    ...testSteps,
    ...blockSteps,
    ...attackSteps,
    ...damageSteps,
    ...confusionSteps,
    ...moduleSteps,
    chooseFind,
    checkSuddenEnd,
  ],
  modules: modulesOf,
  end: finishWithRewards,
  scorePreview: scorePreviewOf,
  corrector,
  randomBotWeights: {
    pass: 0.04,
    retreat: 0.006,
    turn: 0.5,
    deploy: 0.5,
    'lucky-break': 0.1,
    teamwork: 0.05,
    lasso: 0.1,
    'get-moving': 2,
    'open-fire': 2,
    engaged: 2,
    brawl: 8,
    mentats: 4,
    rummage: 2,
    carry: 8,
    'get-out': 40,
    'herd-score': 3,
  },
});
