import { type RefereedRules, referee } from '@sandtable/engine';
import { finish } from '../common/ending.ts';
import { scorePreviewOf } from '../common/score-preview.ts';
import { type Module, steps } from './flow.ts';
import { layOut } from './lay-out.ts';
import { modulesOf } from './modules/index.ts';
import { DEFENDER, type DisksState } from './state.ts';

export const disksRules: RefereedRules = referee<DisksState, Module>({
  layOut,
  steps,
  modules: modulesOf,
  // Until the attacker has won, the defence is holding out.
  end: (game, winner, why) => finish(game, winner === undefined ? DEFENDER : winner, why),
  scorePreview: scorePreviewOf,
  loadCorrections: () => import('./corrections/index.ts'),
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
