import { baseOf, type PieceId } from '@sandtable/engine';
import { inches, type Length, touching } from '@sandtable/geometry';
import { once } from '../common/once.ts';
import { between, enemiesOf, friendsOf, inPlay } from '../common/pieces.ts';
import type { Model, SkirmishState } from './state.ts';

const NUKA_COLA_REACH = 3;

export function engagedWith(state: SkirmishState, model: Model): Model[] {
  return enemiesOf(state, model).filter((enemy) => touching(baseOf(model), baseOf(enemy)));
}

const engagedModels = once((state: SkirmishState): ReadonlySet<PieceId> => {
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
  return inches(model.profile.stats.C + (isRefreshed ? NUKA_COLA_REACH : 0));
}

export function friendsInControlArea(state: SkirmishState, model: Model): Model[] {
  const reach = controlArea(state, model);
  return friendsOf(state, model).filter((friend) => between(model, friend) <= reach);
}
