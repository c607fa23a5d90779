import { baseOf, type PieceId, perState } from '@sandtable/engine';
import { inches, type Length, touching } from '@sandtable/geometry';
import { between, enemiesOf, friendsOf, inPlay } from '../common/pieces.ts';
import { gainIn, immunity, rulesWith, type Working } from './special/in-force.ts';
import type { Model, SkirmishState } from './state.ts';

const NUKA_COLA_REACH = 3;

export function engagedWith(state: SkirmishState, model: Model): Model[] {
  return enemiesOf(state, model).filter((enemy) => touching(baseOf(model), baseOf(enemy)));
}

const engagedModels = perState((state: SkirmishState): ReadonlySet<PieceId> => {
  const bases = inPlay(state).map((model) => ({ id: model.id, seat: model.seat, base: baseOf(model) }));
  const engaged = bases.filter((own) =>
    bases.some(({ seat, base }) => seat !== own.seat && touching(own.base, base)),
  );
  return new Set(engaged.map(({ id }) => id));
});

export function isEngaged(state: SkirmishState, model: Model): boolean {
  return engagedModels(state).has(model.id);
}

export function controlArea({ turn }: SkirmishState, model: Model): Length {
  // Until a model acts, Nuka-Cola would serve whichever does.
  const isRefreshed = turn?.nukaCola && turn.seat === model.seat && (turn.model ?? model.id) === model.id;
  const drink = isRefreshed && !immunity(model, 'chems') ? NUKA_COLA_REACH : 0;
  return inches(model.profile.stats.C + gainIn(model, 'controlArea') + drink);
}

/** The rules that widen a model's Control Area, if any of these friends is beyond its Charisma. */
export function widenedFor(model: Model, friends: readonly Model[]): Working[] {
  return rulesWith(model, 'controlArea')
    .filter(() => friends.some((friend) => between(model, friend) > inches(model.profile.stats.C)))
    .map(({ rule, name, value }) => ({ rule, text: `${name}: Control Area +${value}″` }));
}

export function friendsInControlArea(state: SkirmishState, model: Model): Model[] {
  const reach = controlArea(state, model);
  return friendsOf(state, model).filter((friend) => between(model, friend) <= reach);
}
