import { button, count, keyedOffers, REFEREE, say } from '@sandtable/engine';
import { eachFollowedBy, offersByPiece } from '../../common/offers.ts';
import { inPlay } from '../../common/pieces.ts';
import { extrasIn, type Offer, question, type Step } from '../flow.ts';
import { has } from '../special/lookup.ts';
import { isIndividual, unitOf } from '../units.ts';
import { chargeByHandOffer } from './charge-by-hand.ts';
import { chargeOffer } from './charges.ts';
import { beforeItsOrder, orderOffer } from './manoeuvres.ts';
import { moveModesOf } from './move-modes.ts';
import { afterOrder, closeLastOrder } from './upkeep.ts';
import { orderIfLeft, withdrawOffers } from './withdraw.ts';

export const movePhase: Step = question('move-phase', (situation) => {
  const { state } = situation;
  const { active: seat, lastOrder } = state;
  const units = inPlay(state, seat);
  const waiting = units.filter(({ order }) => order === null);
  const changeable = units.filter(({ id }) => id === lastOrder?.unit);
  const orders = [
    keyedOffers('move:', () =>
      offersByPiece([...waiting, ...changeable], (unit) =>
        orderOffer(situation, unit, moveModesOf(situation, beforeItsOrder(state, unit))),
      ),
    ),
    keyedOffers('charge:', () => offersByPiece(waiting, (unit) => chargeOffer(situation, unit))),
    keyedOffers('withdraw:', () => offersByPiece(waiting, (unit) => withdrawOffers(state, unit))),
    keyedOffers('charge-by-hand:', () =>
      // A flyer needs no way, but an Individual may want a free turn that the table does not try.
      offersByPiece(waiting, (unit) =>
        !has(state, unit, 'fly') || isIndividual(unit) ? chargeByHandOffer(situation, unit) : [],
      ),
    ),
  ];
  const halt: Offer = button('finish', {
    id: 'halt',
    rule: 'halt',
    label: waiting.length > 0 ? 'Halt the rest' : 'End the Move',
    resolve(game) {
      const verb = waiting.length === 1 ? 'Halts' : 'Halt';
      const report =
        waiting.length > 0
          ? { rule: 'halt', text: say`${count(waiting.length, 'unit')} of ${{ side: seat }} ${verb}` }
          : { rule: REFEREE };
      closeLastOrder(game);
      game.emit({ ...report, seat }, (draft) => {
        for (const unit of waiting) unitOf(draft, unit.id).order = orderIfLeft(state, unit);
        draft.lastOrder = null;
      });
      for (const unit of waiting) afterOrder(game, unit);
    },
  });
  return {
    seat,
    prompt:
      waiting.length > 0
        ? `Give your orders: ${count(waiting.length, 'unit')} to go`
        : 'Every unit has its order',
    hint: lastOrder
      ? ({ drag }) => `Turn it by its handle or ${drag} it again, or go on to another unit.`
      : ({ Drag, click }) => `${Drag} a unit to move it, or ${click} it and then an enemy to charge.`,
    ...(lastOrder && { focus: lastOrder.unit }),
    offers: [
      eachFollowedBy(orders, (game) => game.schedule(movePhase.task(null))),
      extrasIn(movePhase, situation),
      halt,
    ],
  };
});
