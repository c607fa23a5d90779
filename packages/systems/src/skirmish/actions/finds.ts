// What a Rummage finds, once its dice are settled.
import {
  baseOf,
  button,
  caption,
  count,
  type PieceId,
  REFEREE,
  type Reason,
  type Seat,
  say,
  update,
} from '@sandtable/engine';
import { friendsOf, piecesOf } from '../../common/pieces.ts';
import { sum as total } from '../../common/sum.ts';
import { CHEM_IDS, CHEMS, type Chem, MOST_DOSES, RARE_FIND } from '../crew.ts';
import { type Game, type Offer, question, type Step } from '../flow.ts';
import { modelOf } from '../pieces.ts';
import { type Hooked, rulesWith, ruleWith } from '../special/in-force.ts';
import type { Model, SkirmishState, Token } from '../state.ts';
import { D10 } from '../test-dice.ts';

/** It holds even once its model has fallen, and several do not add up. */
function discountFor(state: SkirmishState, seat: Seat): Hooked<number> | undefined {
  return piecesOf(state, seat).flatMap((model) =>
    model.isRemoved ? [] : (ruleWith(model, 'discount') ?? []),
  )[0];
}

function findBarred(
  state: SkirmishState,
  seat: Seat,
  chem: Chem,
  cost: number,
  sum: number,
): Reason | undefined {
  if (cost > sum) return { rule: 'rummage', text: `It costs ${cost}, and the dice add up to ${sum}` };
  return state.stashes[seat].chems.filter((held) => held === chem).length >= MOST_DOSES
    ? { rule: 'chems', text: `A crew holds ${MOST_DOSES} doses of a Chem at most` }
    : undefined;
}

/** `second` is the perk that brings it, if the model has already taken one. */
function chemFind(state: SkirmishState, model: Model, chem: Chem, sum: number, second?: Hooked<true>): Offer {
  const { seat } = model;
  const { name, cost: printed, effect } = CHEMS[chem];
  const discount = printed === undefined ? undefined : discountFor(state, seat);
  const cost = (printed ?? RARE_FIND) - (discount?.value ?? 0);
  const price =
    printed === undefined ? 'It is Rare' : `It costs ${cost}${discount ? `, with ${discount.name}` : ''}`;
  const thanks = [second, (printed ?? 0) > sum && discount].flatMap((perk) => perk || []);
  return button('answer', {
    id: `take:${chem}`,
    rule: chem,
    label: name,
    ...(printed === undefined && { detail: 'Rare' }),
    hint: `${effect}. ${price}.`,
    unavailable: findBarred(state, seat, chem, cost, sum),
    resolve(game) {
      game.emit({ rule: 'rummage', seat, text: say`${{ side: seat }} take ${name}` }, (draft) => {
        draft.stashes[seat].chems.push(chem);
      });
      for (const perk of thanks) game.emit({ rule: perk.rule, detail: perk.name });
      if (!second && ruleWith(model, 'secondChem')) game.schedule(secondFind.task({ model: model.id, sum }));
    },
  });
}

const COMMON = CHEM_IDS.filter((chem) => CHEMS[chem].cost !== undefined);

function offerings(state: SkirmishState, model: Model): Offer[] {
  const perk = ruleWith(model, 'makesOfferings');
  if (!perk) return [];
  const tired = friendsOf(state, model).filter(
    (friend) => friend.fatigue > 0 && ruleWith(friend, 'takesOfferings'),
  );
  return tired.map((friend) =>
    button('answer', {
      id: `offering:${friend.id}`,
      rule: perk.rule,
      label: perk.name,
      detail: friend.name,
      hint: `Take nothing, and ${friend.name} recovers 1 Fatigue.`,
      resolve(game) {
        const text = say`${perk.name}: ${model} gives up its find, and ${friend} recovers 1 Fatigue`;
        game.emit(
          { rule: perk.rule, seat: model.seat, text },
          update(friend, { fatigue: friend.fatigue - 1 }),
        );
      },
    }),
  );
}

const chooseFind: Step<{ model: PieceId; caps: number; parts: number }> = question(
  'choose-find',
  ({ state }, { model: id, caps, parts }) => {
    const model = modelOf(state, id);
    const { seat, name } = model;
    const sum = caps + parts;
    const salvage = `${count(caps, 'Cap')} and ${count(parts, 'Part')}`;
    const takeSalvage: Offer = button('answer', {
      id: 'take:salvage',
      rule: 'rummage',
      label: salvage,
      resolve(game) {
        game.emit({ rule: 'rummage', seat, text: say`${{ side: seat }} take ${salvage}` }, (draft) => {
          draft.stashes[seat].caps += caps;
          draft.stashes[seat].parts += parts;
        });
      },
    });
    const [chems, which] =
      sum >= RARE_FIND
        ? [CHEM_IDS, 'Any one Chem, even a Rare one']
        : [COMMON, `One Chem costing up to ${sum}`];
    return {
      seat,
      prompt: `Choose what ${name} finds`,
      hint: `${which}, to use in this game, or Caps and Parts, which count only after it.`,
      focus: id,
      offers: [
        takeSalvage,
        ...chems.map((chem) => chemFind(state, model, chem, sum)),
        ...offerings(state, model),
      ],
    };
  },
);

const secondFind: Step<{ model: PieceId; sum: number }> = question(
  'second-find',
  ({ state }, { model: id, sum }) => {
    const model = modelOf(state, id);
    const perk = ruleWith(model, 'secondChem');
    const offers = COMMON.map((chem) => chemFind(state, model, chem, sum, perk));
    if (!perk || offers.every(({ unavailable }) => unavailable)) return null;
    return {
      seat: model.seat,
      prompt: `${perk.name}: choose a second Chem for ${model.name}`,
      hint: `A Common one, costing up to ${sum}.`,
      focus: id,
      offers,
    };
  },
);

function findCaps(game: Game, model: Model): void {
  for (const { rule, name, value } of rulesWith(model, 'capsDice')) {
    const dice = game.roll(value, D10);
    const caps = total(dice, ({ face }) => face);
    const text = say`${name}: ${model} finds ${count(caps, 'Cap')} besides`;
    game.emit({ rule, seat: model.seat, text, roll: { sides: D10, dice } }, (state) => {
      state.stashes[model.seat].caps += caps;
    });
  }
}

export function settle(game: Game, model: Model, token: Token, faces: readonly number[]): void {
  if (token.at && faces.includes(D10)) {
    const show = caption(baseOf(token).centre, 'Radiation');
    game.emit(
      { rule: 'radiation', text: say`A 10: the Search Token becomes Radiation`, show },
      update(token, { kind: 'radiation', name: 'Radiation' }),
    );
  } else {
    game.note(REFEREE, update(token, { at: null }));
  }
  findCaps(game, model);
  game.schedule(chooseFind.task({ model: model.id, caps: Math.max(...faces), parts: Math.min(...faces) }));
}
