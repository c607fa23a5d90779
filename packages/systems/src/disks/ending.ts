import { finish } from '../common/ending.ts';
import { inPlay } from '../common/pieces.ts';
import { type Step, step } from './flow.ts';
import { productionOf } from './production.ts';
import { ATTACKER, DEFENDER } from './state.ts';
import { gangStack } from './units.ts';

/** With no unit in play, nothing can raise the attacker's production, so there is no need to wait. */
export const checkEnd: Step = step('check-end', (game) => {
  const [victory] = game.modules.flatMap((module) => module.victory?.(game.state) ?? []);
  if (victory) {
    finish(game, ATTACKER, victory);
    return;
  }
  if (inPlay(game.state, ATTACKER).length > 0) return;
  const { points } = productionOf(game, ATTACKER);
  if (gangStack(game.state, ATTACKER).some(({ profile }) => profile.cost <= points)) return;
  finish(game, DEFENDER, {
    rule: 'defeat',
    text: 'The attacker has no unit in play, and none that it can recruit.',
  });
});
