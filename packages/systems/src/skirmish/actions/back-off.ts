import { type Allowance, type Clear, routeOf, say } from '@sandtable/engine';
import { formatInches, INCH, inches, routeLength } from '@sandtable/geometry';
import { clearOfPiece } from '../../common/ground.ts';
import { enemiesOf } from '../../common/pieces.ts';
import type { Offer, Situation } from '../flow.ts';
import { forecastMove, moveInput, moveModel } from '../movement.ts';
import type { Model } from '../state.ts';
import { actionOffer } from './action.ts';
import { callFollowers } from './keep-up.ts';

export const BACK_OFF: Allowance = { rule: 'back-off', name: 'Back Off', length: inches(2) };

/** A short move that must end more than 1″ from every enemy. The log says that the model `does` it. */
export function backingOff(
  situation: Situation,
  model: Model,
  allowance: Allowance,
  does = 'backs off',
): Pick<Offer, 'input' | 'hint' | 'forecast' | 'resolve'> {
  const { rule, length } = allowance;
  const clearOfEnemies = (): Clear[] =>
    enemiesOf(situation.state, model).map((enemy) =>
      clearOfPiece(enemy, rule, `it must end more than 1″ from ${enemy.name}`, {
        distance: INCH,
        exclusive: true,
      }),
    );
  const input = moveInput(situation, model, [allowance], clearOfEnemies);
  return {
    input,
    hint: ({ Drag }) => `${Drag} up to ${formatInches(length)}, to end more than 1″ from every enemy.`,
    forecast: (command) => forecastMove(situation, model, routeOf(input, command)),
    resolve(game, command) {
      const route = routeOf(input, command);
      moveModel(game, model, route, {
        rule,
        text: say`${model} ${does} ${formatInches(routeLength(route))}`,
      });
      callFollowers(game, model);
    },
  };
}

export function backOffOffer(situation: Situation, model: Model): Offer {
  return actionOffer(situation, model, 'back-off', backingOff(situation, model, BACK_OFF));
}
