import { type RefereedRules, referee } from '@sandtable/engine';
import { scorePreviewOf } from '../common/score-preview.ts';
import { endAtOnce } from './ending.ts';
import { type Module, steps } from './flow.ts';
import { layOut } from './lay-out.ts';
import { modulesOf } from './modules/index.ts';
import type { SkirmishState } from './state.ts';

export const skirmishRules: RefereedRules = referee<SkirmishState, Module>({
  layOut,
  steps,
  modules: modulesOf,
  end: endAtOnce,
  scorePreview: scorePreviewOf,
  loadCorrections: () => import('./corrections/index.ts'),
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
    reveal: 12,
    retrieve: 30,
    hack: 8,
  },
});
