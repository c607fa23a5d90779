import { say, type Target } from '@sandtable/engine';
import { formatInches, INCH, type Length } from '@sandtable/geometry';
import { between } from '../../common/pieces.ts';
import { statsFor } from '../../common/stats.ts';
import type { Game, Offer, Situation } from '../flow.ts';
import { tokenOf, tokens } from '../pieces.ts';
import type { Model, Token } from '../state.ts';
import { D10 } from '../test-dice.ts';
import { actionOffer } from './action.ts';
import { offerToRollAgain } from './rummage-again.ts';

export const RUMMAGE_REACH: Length = INCH;

function searchTarget(model: Model, token: Token): Target {
  const distance = between(model, token);
  if (distance <= RUMMAGE_REACH) return { piece: token.id };
  const text = `${formatInches(distance)} away, but Rummage reaches 1″`;
  return { piece: token.id, unavailable: { rule: 'rummage', text, pieces: [token.id] } };
}

function rummage(game: Game, model: Model, token: Token): void {
  const dice = game.roll(2, D10);
  const faces = dice.map(({ face }) => face);
  game.emit({
    rule: 'rummage',
    seat: model.seat,
    text: say`${model} rummages`,
    roll: { sides: D10, dice },
    feats: statsFor(model, { Rummages: 1 }),
  });
  offerToRollAgain(game, { model: model.id, token: token.id, faces });
}

export function rummageOffer(situation: Situation, model: Model): Offer {
  const targets = tokens(situation.state, 'search').map((token) => searchTarget(model, token));
  const isNearOne = targets.some(({ unavailable }) => !unavailable);
  return actionOffer(situation, model, 'rummage', {
    input: { kind: 'pick', targets },
    targetHint: 'a Search Token within 1″',
    unavailable: isNearOne ? undefined : { rule: 'rummage', text: 'No Search Token is within 1″' },
    forecast: () => ({ notes: ['Two dice: Caps and Parts, or a Chem. A 10 leaves Radiation (19%).'] }),
    resolve: (game, { target }) => rummage(game, model, tokenOf(game.state, target)),
  });
}
