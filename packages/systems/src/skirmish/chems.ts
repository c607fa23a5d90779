import { CHOOSE, REFEREE, type Reason, SEATS, type Seat, say, update } from '@sandtable/engine';
import { inPlay, piecesOf } from '../common/pieces.ts';
import { currentTurn, editTurn, notItsTurn } from './actions/action.ts';
import { fearsRadiation, isIrradiated } from './attack/endurance.ts';
import { CHEM_IDS, CHEMS, type Chem } from './crew.ts';
import type { Game, Offer } from './flow.ts';
import { isExhausted, modelOf, tokens } from './pieces.ts';
import { immunity } from './special/in-force.ts';
import { hasChem, useChem } from './stash.ts';
import type { Model, SkirmishState } from './state.ts';

function chemOffer(chem: Chem): Pick<Offer, 'id' | 'rule' | 'role' | 'label' | 'detail' | 'hint'> {
  const { name, effect } = CHEMS[chem];
  return { id: chem, rule: chem, role: 'extra', label: name, detail: 'Chem', hint: `${effect}.` };
}

/** The models of a crew that Chems work on. */
function patients(state: SkirmishState, seat: Seat): Model[] {
  return inPlay(state, seat).filter((model) => !immunity(model, 'chems'));
}

/** The acting model or, before there is one, any that could become it. */
function couldAct(state: SkirmishState, model: Model): boolean {
  return !notItsTurn(state, model) && (model.id === currentTurn(state).model || !isExhausted(model));
}

/** A Chem that is given to one of `takers`. `nobody` says why not, when there are none. */
function doseOffer(
  chem: Chem,
  takers: readonly Model[],
  nobody: string,
  give: (game: Game, model: Model) => void,
): Offer {
  const unavailable: Reason | undefined = takers.length > 0 ? undefined : { rule: chem, text: nobody };
  return {
    ...chemOffer(chem),
    targetHint: 'the model',
    input: { kind: 'pick', targets: takers.map(({ id }) => ({ piece: id })) },
    unavailable,
    resolve: (game, { target }) => give(game, modelOf(game.state, target)),
  };
}

function radX(state: SkirmishState, seat: Seat): Offer {
  const unguarded = patients(state, seat).filter(fearsRadiation);
  const takers = tokens(state, 'radiation').length > 0 ? unguarded : [];
  return doseOffer('rad-x', takers, 'No model has Radiation to fear', (game, model) => {
    useChem(
      game,
      seat,
      'rad-x',
      say`${model} takes Rad-X, and ignores Radiation this Round`,
      update(model, { radX: true }),
    );
  });
}

function jet(state: SkirmishState, seat: Seat): Offer {
  const hasBegun = currentTurn(state).actions.length > 0;
  const takers = hasBegun ? [] : patients(state, seat).filter(({ fatigue }) => fatigue > 0);
  const nobody = hasBegun ? 'Jet is taken at the start of a Turn' : 'No model that can take it has Fatigue';
  return doseOffer('jet', takers, nobody, (game, model) => {
    useChem(
      game,
      seat,
      'jet',
      say`${model} takes Jet, and recovers 1 Fatigue`,
      update(model, { fatigue: model.fatigue - 1 }),
    );
  });
}

/** Before any Action, the model that takes it becomes the acting model. */
function stimpak(state: SkirmishState, seat: Seat): Offer {
  const takers = patients(state, seat).filter((model) => model.harm > 0 && couldAct(state, model));
  return doseOffer('stimpak', takers, 'No model that can act now has Harm', (game, model) => {
    const removed = Math.min(2, model.harm);
    useChem(game, seat, 'stimpak', say`${model} takes a Stimpak, and loses ${removed} Harm`, (draft) => {
      modelOf(draft, model.id).harm -= removed;
      editTurn(draft).model = model.id;
    });
  });
}

function nukaCola(state: SkirmishState, seat: Seat): Offer {
  const canAct = patients(state, seat).some((model) => !isExhausted(model) && !notItsTurn(state, model));
  const reason = currentTurn(state).nukaCola ? 'One has been drunk this Turn' : 'No model can act';
  return {
    ...chemOffer('nuka-cola'),
    input: CHOOSE,
    unavailable: canAct && !currentTurn(state).nukaCola ? undefined : { rule: 'nuka-cola', text: reason },
    resolve(game) {
      useChem(
        game,
        seat,
        'nuka-cola',
        say`${{ side: seat }} open a Nuka-Cola: Control Area +3″ this Turn`,
        (draft) => {
          editTurn(draft).nukaCola = true;
        },
      );
    },
  };
}

/** A Chem that stays with its model. One that lasts the Turn makes that the acting model. */
function lasting(state: SkirmishState, seat: Seat, chem: Chem): Offer {
  const { name, effect, lasts } = CHEMS[chem];
  const takers = patients(state, seat).filter(
    (model) => !model.doses?.includes(chem) && (lasts === 'game' || couldAct(state, model)),
  );
  return doseOffer(chem, takers, 'No model can take it now', (game, model) => {
    useChem(game, seat, chem, say`${model} takes ${name}`, (draft) => {
      modelOf(draft, model.id).doses = [...(model.doses ?? []), chem];
      if (lasts === 'turn') editTurn(draft).model = model.id;
    });
    game.emit({ rule: chem, detail: effect });
  });
}

/** Ends the Chems that last a Turn. */
export function wearOff(game: Game): void {
  for (const model of SEATS.flatMap((seat) => piecesOf(game.state, seat))) {
    const doses = model.doses?.filter((chem) => CHEMS[chem].lasts !== 'turn');
    if (doses?.length !== model.doses?.length) game.note(REFEREE, update(model, { doses }));
  }
}

/** The Chems that are taken in one's own Turn. The others come up where they apply. */
export function chemOffers(state: SkirmishState, seat: Seat): Offer[] {
  const offers: Partial<Record<Chem, typeof jet>> = { 'rad-x': radX, 'nuka-cola': nukaCola, stimpak, jet };
  return CHEM_IDS.filter((chem) => hasChem(state, seat, chem)).flatMap((chem) =>
    CHEMS[chem].lasts ? lasting(state, seat, chem) : (offers[chem]?.(state, seat) ?? []),
  );
}

/** The Chems that a Turn waits for after its last Action, since the opponent may strike before the next. */
export function lastChemOffers(state: SkirmishState, seat: Seat): Offer[] {
  const isExposed = inPlay(state, seat).some((model) => isIrradiated(state, model));
  return chemOffers(state, seat).filter(
    ({ rule }) =>
      rule === 'stimpak' || CHEMS[rule as Chem].lasts === 'game' || (rule === 'rad-x' && isExposed),
  );
}
