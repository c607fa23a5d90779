import { type Rules, referee } from '@sandtable/engine';
import { finish } from '../common/ending.ts';
import { scorePreviewOf } from '../common/score-preview.ts';
import { bootSteps } from './actions/boot.ts';
import { defendersShot } from './actions/quickdraw.ts';
import { brawlSteps } from './brawl.ts';
import { corrector } from './corrections.ts';
import { dealDefence, layCards } from './deal.ts';
import { checkEnd } from './ending.ts';
import type { Module } from './flow.ts';
import { chooseStrength } from './gang.ts';
import { layOut } from './lay-out.ts';
import { moduleSteps, modulesOf } from './modules/index.ts';
import { buyUnits, recruit } from './recruit.ts';
import type { DisksState } from './state.ts';
import { turnSteps } from './turn.ts';

export const disksRules: Rules = referee<DisksState, Module>({
  layOut,
  steps: [
    ...turnSteps,
    ...bootSteps,
    ...brawlSteps,
    ...moduleSteps,
    chooseStrength,
    buyUnits,
    recruit,
    layCards,
    dealDefence,
    defendersShot,
    checkEnd,
  ],
  modules: modulesOf,
  end: finish,
  scorePreview: scorePreviewOf,
  corrector,
  randomBotWeights: {
    wait: 0.1,
    flip: 2,
    shoot: 3,
    deeds: 2,
    dynamite: 4,
    medic: 4,
    'doctors-office': 8,
    quickdraw: 2,
  },
});
