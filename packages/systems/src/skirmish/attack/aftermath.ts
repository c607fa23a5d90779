// The traits that act once an attack's Damage is dealt.
import { baseOf, button, caption, type PieceId, type RuleId, say, type Task } from '@sandtable/engine';
import { inches, type Point, toward } from '@sandtable/geometry';
import { NEW_TOKEN, restingPlace, TOKEN_RADIUS } from '../../common/ground.ts';
import { doNothing } from '../../common/offers.ts';
import { addFatigue } from '../actions/action.ts';
import { backingOff } from '../actions/back-off.ts';
import type { Weapon } from '../crew.ts';
import { type Offer, question, type Step, step } from '../flow.ts';
import { spotTouching, tokenConstraints } from '../ground.ts';
import { isExhausted, modelOf } from '../pieces.ts';
import { mostHarmOf, traitWith } from '../special/in-force.ts';
import type { Attack, Model, SkirmishState } from '../state.ts';
import { weaponOf } from './weapons.ts';
import { harm } from './wounding.ts';

/** For an attack that hit, before anyone tests for Confusion. */
export function afterDamage(state: SkirmishState, { attacker, weapon, targets }: Attack): Task[] {
  const buysHarm = traitWith(weaponOf(modelOf(state, attacker), weapon), 'buys', 'harm');
  return buysHarm ? [buyHarm.task({ attacker, weapon, targets })] : [];
}

const buyHarm: Step<Omit<Attack, 'buffed'>> = question('buy-harm', ({ state }, attack) => {
  const model = modelOf(state, attack.attacker);
  const trait = traitWith(weaponOf(model, attack.weapon), 'buys', 'harm');
  const open = attack.targets
    .map((id) => modelOf(state, id))
    .filter((each) => each.at && each.harm < mostHarmOf(each));
  if (!trait || !model.at || isExhausted(model) || open.every(({ seat }) => seat === model.seat)) return null;
  const { rule, name, x } = trait;
  const buy: Offer = button('answer', {
    id: rule,
    rule,
    label: name,
    detail: '1 Fatigue',
    resolve(game) {
      game.emit({ rule, seat: model.seat, text: say`${name}: ${model} takes 1 Fatigue` });
      addFatigue(game, model);
      for (const target of open) harm(game, model, target, x, { rule, detail: name });
    },
  });
  return {
    seat: model.seat,
    prompt: `${name}: ${x} more Harm on ${open.map((target) => target.name).join(' and ')}?`,
    hint: `${model.name} takes 1 Fatigue for it. This Harm cannot injure.`,
    focus: model.id,
    standing: { rule, name },
    offers: [buy, doNothing('decline', 'turn', 'Save the Fatigue')],
  };
});

/** On a blast's point, or against the target on the side away from the attacker. */
export function falloutOf(state: SkirmishState, attacker: Model, aim: Point | Model): Point {
  if (!('kind' in aim)) return restingPlace(state.table, 'tall', aim);
  const { centre } = baseOf(aim);
  const behind = toward(centre, baseOf(attacker).centre, -aim.radius - TOKEN_RADIUS);
  return spotTouching({ radius: TOKEN_RADIUS, constraints: tokenConstraints(state) }, aim, behind) ?? centre;
}

/** For any attack, when all else is settled. `aim` is its target, or a blast's point. */
export function afterAttack(
  state: SkirmishState,
  model: Model,
  weapon: Weapon,
  aim: Point | Model | undefined,
): Task[] {
  const fallout = traitWith(weapon, 'leavesRadiation');
  return [
    ...(fallout && aim
      ? [leaveRadiation.task({ rule: fallout.rule, weapon: weapon.name, at: falloutOf(state, model, aim) })]
      : []),
    ...(traitWith(weapon, 'thenMoves') ? [slipAway.task({ model: model.id, weapon: weapon.name })] : []),
  ];
}

const leaveRadiation: Step<{ rule: RuleId; weapon: string; at: Point }> = step(
  'leave-radiation',
  (game, { rule, weapon, at }) => {
    let number = 1;
    while (game.state.pieces[`radiation-${number}`]) number += 1;
    const id = `radiation-${number}`;
    game.emit(
      { rule, text: say`The ${weapon} leaves Radiation`, show: caption(at, 'Radiation') },
      (state) => {
        state.pieces[id] = { ...NEW_TOKEN, id, kind: 'radiation', name: 'Radiation', at };
      },
    );
  },
);

const slipAway: Step<{ model: PieceId; weapon: string }> = question('slip-away', (situation, args) => {
  const model = modelOf(situation.state, args.model);
  const trait = model.at && traitWith(weaponOf(model, args.weapon), 'thenMoves');
  if (!trait) return null;
  const { rule, name, value } = trait;
  const move: Offer = {
    ...backingOff(situation, model, { rule, name, length: inches(value) }, 'slips away'),
    id: 'free-move',
    rule,
    role: 'action',
    label: name,
    piece: model.id,
  };
  return {
    seat: model.seat,
    prompt: `${name}: ${model.name} may move ${value}″`,
    focus: model.id,
    standing: { rule, name },
    offers: [move, doNothing('stay', 'turn', 'Stay')],
  };
});
