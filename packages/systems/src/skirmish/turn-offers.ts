import { findAvailable, keyedOffers, lazyOffers } from '@sandtable/engine';
import { inPlay } from '../common/pieces.ts';
import { cannotAct, currentTurn } from './actions/action.ts';
import { backOffOffer } from './actions/back-off.ts';
import { brawlOffers } from './actions/brawl.ts';
import { getMovingOffer, movementOrderOffers } from './actions/get-moving.ts';
import { openFireOffers } from './actions/open-fire.ts';
import { patchUpOffers } from './actions/patch-up.ts';
import { rummageOffer } from './actions/rummage.ts';
import { chemOffers, lastChemOffers } from './chems.ts';
import type { Offers, Situation } from './flow.ts';
import { factionPloyOffers, secondWindOffer } from './ploys.ts';
import type { Model } from './state.ts';

export function actionsOf(situation: Situation, model: Model): Offers {
  return [
    keyedOffers('get-moving', () => getMovingOffer(situation, model)),
    lazyOffers(() => situation.modules.map((module) => module.actions?.(situation, model) ?? [])),
    keyedOffers('open-fire', () => openFireOffers(situation, model)),
    keyedOffers('brawl', () => brawlOffers(situation, model)),
    keyedOffers('back-off', () => backOffOffer(situation, model)),
    keyedOffers('rummage', () => rummageOffer(situation, model)),
    keyedOffers('patch-up', () => patchUpOffers(situation, model)),
  ];
}

/** Everything that can be done in a Turn without ending it. */
export function turnOffers(situation: Situation): Offers {
  const { state, modules } = situation;
  const { seat, model: acting, actions } = currentTurn(state);
  const crew = inPlay(state, seat);
  if (crew.length === 0) return [];
  const candidates = crew.filter(({ id }) => (acting ?? id) === id);
  const moves = [
    candidates.map((model) =>
      keyedOffers(model.id, () => actionsOf(situation, model), cannotAct(state, model)),
    ),
    movementOrderOffers(situation),
  ];
  const isStart = actions.length === 0;
  if (!isStart && !findAvailable(moves)) return lastChemOffers(state, seat);

  const extras = (): Offers => [
    isStart ? modules.map((module) => module.ploys?.(situation, seat) ?? []) : [],
    isStart ? secondWindOffer(state, seat) : [],
    factionPloyOffers(state, seat),
    chemOffers(state, seat),
  ];
  return [moves, lazyOffers(extras)];
}
