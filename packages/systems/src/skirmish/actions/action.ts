import { type Command, type Forecast, mergeForecasts, type Reason } from '@sandtable/engine';
import type { Draft } from 'immer';
import { effectOn } from '../../blocks/loaded.ts';
import type { Weapon } from '../crew.ts';
import type { Game, Offer, Situation } from '../flow.ts';
import { isExhausted, modelOf } from '../pieces.ts';
import { isEngaged } from '../position.ts';
import { ruleWith } from '../special/in-force.ts';
import {
  type Action,
  type CoreAction,
  MAX_FATIGUE,
  type Model,
  type SkirmishState,
  type Turn,
} from '../state.ts';

const ACTIONS: Readonly<Record<CoreAction, { readonly name: string; readonly engaged: boolean }>> = {
  'get-moving': { name: 'Get Moving', engaged: false },
  'open-fire': { name: 'Open Fire', engaged: false },
  'patch-up': { name: 'Patch Up', engaged: false },
  rummage: { name: 'Rummage', engaged: false },
  brawl: { name: 'Brawl', engaged: true },
  'back-off': { name: 'Back Off', engaged: true },
};

function aboutAction(action: Action): (typeof ACTIONS)[CoreAction] {
  return ACTIONS[action as CoreAction] ?? { name: 'Using a marker', engaged: false };
}

export function currentTurn(state: SkirmishState): Turn {
  if (!state.turn) throw new Error('It is nobody’s Turn');
  return state.turn;
}

export function editTurn(state: Draft<SkirmishState>): Draft<Turn> {
  return currentTurn(state) as Draft<Turn>;
}

export function addFatigue(game: Game, model: Model, amount = 1): void {
  game.note('fatigue', (state) => {
    const tired = modelOf(state, model.id);
    // An Exhausted model can be allowed to act.
    tired.fatigue = Math.min(MAX_FATIGUE, tired.fatigue + amount);
  });
}

/** Whether it can pay for an Action, and 1 more to Hurry or Aim. */
export function hasFatigueToSpare(model: Model): boolean {
  return model.fatigue + 2 <= MAX_FATIGUE;
}

export function exhaustedReason(model: Model): Reason | undefined {
  return isExhausted(model)
    ? { rule: 'fatigue', text: `${model.name} is Exhausted`, pieces: [model.id] }
    : undefined;
}

/** Why a model cannot be the one that acts in this Turn, Fatigue aside. */
export function notItsTurn(state: SkirmishState, model: Model): Reason | undefined {
  const turn = currentTurn(state);
  if (turn.follows === model.id)
    return { rule: 'teamwork', text: 'Teamwork gives the Turn to another model' };
  if ((turn.model ?? model.id) !== model.id)
    return { rule: 'turn', text: 'Another model is taking this Turn' };
  return undefined;
}

/** Why a model can make no Action at all. */
export function cannotAct(state: SkirmishState, model: Model): Reason | undefined {
  return notItsTurn(state, model) ?? exhaustedReason(model);
}

/** Why a model cannot make an Action now. A Fast weapon may repeat its own attack. */
export function actionBarred(
  state: SkirmishState,
  model: Model,
  action: Action,
  weapon?: Weapon,
): Reason | undefined {
  const turn = currentTurn(state);
  const { name, engaged } = aboutAction(action);
  const barred = cannotAct(state, model);
  if (barred) return barred;
  const fliesOff = action === 'get-moving' && ruleWith(model, 'flies');
  if (!fliesOff && isEngaged(state, model) !== engaged) {
    return { rule: 'engaged', text: `${name} is for models that are ${engaged ? 'Engaged' : 'Unengaged'}` };
  }
  if (turn.actions.length >= 2) return { rule: 'turn', text: 'A model makes two Actions at most' };
  const isFastRepeat = weapon?.traits.fast && turn.weapon === weapon.name;
  if (turn.actions.includes(action) && !isFastRepeat) {
    return { rule: 'turn', text: 'A model’s two Actions must be different' };
  }
  return undefined;
}

export interface ActionDetails extends Omit<Offer, 'id' | 'rule' | 'role' | 'label' | 'piece'> {
  /** Tells apart a model's offers for one Action. */
  readonly variant?: string;
  readonly rule?: string;
  readonly label?: string;
  readonly weapon?: Weapon;
}

/** Makes an Action's offer, adding what all Actions share: who may act, the Fatigue, and the scenario's hooks. */
export function actionOffer(
  situation: Situation,
  model: Model,
  action: Action,
  details: ActionDetails,
): Offer {
  const { state, modules } = situation;
  const { variant, weapon, ...offer } = details;
  return {
    id: [action, model.id, variant].filter(Boolean).join(':'),
    rule: action,
    role: 'action',
    label: aboutAction(action).name,
    piece: model.id,
    // The rest depend on what they are used on.
    canBeAllowed: ['get-moving', 'open-fire', 'brawl', 'patch-up'].includes(action) && !details.rule,
    ...offer,
    unavailable: actionBarred(state, model, action, weapon) ?? offer.unavailable,
    forecast: (command: Command): Forecast =>
      mergeForecasts([
        offer.forecast?.(command) ?? {},
        ...modules.flatMap((module) => module.forecastAction?.(state, model, action) ?? []),
      ]),
    resolve(game: Game, command: Command): void {
      const isRepeat = currentTurn(game.state).actions.includes(action);
      game.note(isRepeat ? 'fast' : 'turn', (draft) => {
        const turn = editTurn(draft);
        turn.model = model.id;
        turn.actions.push(action);
        turn.orders = [];
        if (weapon) turn.weapon = weapon.name;
      });
      const free = action === 'rummage' && effectOn(game.state, model, 'freeRummage');
      if (free) game.emit({ rule: free.rule, detail: `${free.name}: no Fatigue` });
      else addFatigue(game, model);
      offer.resolve(game, command);
      game.schedule(...modules.flatMap((module) => module.afterAction?.(model, action) ?? []));
    },
  };
}
