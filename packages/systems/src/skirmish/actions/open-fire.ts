import { keyedOffers, type Reason, type Target } from '@sandtable/engine';
import { barredBy } from '../../blocks/loaded.ts';
import { targeting } from '../attack/block.ts';
import { firingOf } from '../attack/shot.ts';
import { rangedWeapons, weaponSpent } from '../attack/weapons.ts';
import type { Weapon } from '../crew.ts';
import type { Offers, Situation } from '../flow.ts';
import type { Model } from '../state.ts';
import { type ActionDetails, actionBarred, actionOffer, hasFatigueToSpare } from './action.ts';
import { areaFire } from './area-fire.ts';

function noTarget(model: Model, weapon: Weapon, targets: readonly Target[]): Reason | undefined {
  if (targets.some(({ unavailable }) => !unavailable)) return undefined;
  const concealed = targets.find(({ unavailable }) => !['sight', 'cqb'].includes(unavailable?.rule ?? ''));
  if (concealed) return concealed.unavailable;
  return targets.some(({ unavailable }) => unavailable?.rule === 'cqb')
    ? {
        rule: 'cqb',
        text: `No enemy in sight is within ${weapon.range}″, and a CQB weapon reaches no further`,
      }
    : { rule: 'sight', text: `${model.name} can see no enemy` };
}

function directFire({ state }: Situation, model: Model, weapon: Weapon, isAlone: boolean): ActionDetails {
  const details = targeting(state, firingOf(state, model, weapon, hasFatigueToSpare(model), isAlone));
  return {
    variant: weapon.name,
    weapon,
    detail: weapon.name,
    targetHint: 'an enemy in sight to fire',
    unavailable: weaponSpent(model, weapon) ?? noTarget(model, weapon, details.input.targets),
    ...details,
  };
}

/** A shot with one weapon, before it is made an Action. One that `isAlone` has no supporters. */
export function shotDetails(
  situation: Situation,
  model: Model,
  weapon: Weapon,
  isAlone = false,
): ActionDetails {
  const shot = weapon.traits.area
    ? areaFire(situation, model, weapon)
    : directFire(situation, model, weapon, isAlone);
  return {
    ...shot,
    unavailable: barredBy(situation.state, model, 'noShooting', 'shoot') ?? shot.unavailable,
  };
}

export function openFireOffers(situation: Situation, model: Model): Offers {
  return rangedWeapons(model).map((weapon) =>
    keyedOffers(
      weapon.name,
      () => actionOffer(situation, model, 'open-fire', shotDetails(situation, model, weapon)),
      actionBarred(situation.state, model, 'open-fire', weapon),
    ),
  );
}
