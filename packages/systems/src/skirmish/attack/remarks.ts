// The lines of an attack's odds that name the rules which the dice do not show.
import { chanceOf, percent } from '../../common/chance.ts';
import { CRITICALS, type Weapon } from '../crew.ts';
import { keywords } from '../keywords.ts';
import { type Hooked, immunity, ruleWith, traitWith } from '../special/in-force.ts';
import type { Model, SkirmishState } from '../state.ts';
import { type Pool, testChances } from '../test-dice.ts';
import { shieldOf } from './endurance.ts';
import { standInsFor } from './stand-in.ts';

function remark<V>(rule: Hooked<V> | undefined | false, text: (value: V) => string): string[] {
  return rule ? [`${rule.name}: ${text(rule.value)}`] : [];
}

function onTarget(state: SkirmishState, weapon: Weapon, target: Model): string[] {
  const { name } = target;
  const ignored = keywords(weapon.criticals).flatMap(({ rule }) => {
    const effect = CRITICALS[rule];
    const immune = immunity(target, effect.throws?.each === 'fatigue' ? 'fatigue' : rule);
    return remark(immune, () => `${name} ignores ${effect.name}`);
  });
  return [
    ...remark(shieldOf(state, target), () => `${name} ignores Radiation`),
    ...ignored,
    ...remark(ruleWith(target, 'mostHarm'), (most) => `${name} holds ${most} Harm`),
    ...remark(ruleWith(target, 'health'), (more) => `${name} has +${more} Health`),
    ...remark(
      !target.hasStood && !traitWith(weapon, 'neverInjures') && ruleWith(target, 'lastStand'),
      () => `the odds include the Test that may save ${name}`,
    ),
    ...remark(
      standInsFor(state, target).length > 0 && ruleWith(target, 'passesHarm'),
      () => `${name} may pass its Harm to a friend. The odds assume not`,
    ),
    ...remark(ruleWith(target, 'bursts'), (reach) => `if ${name} falls, all within ${reach}″ get 1 Harm`),
  ];
}

function onCriticals(weapon: Weapon, pool: Pool): string[] {
  const chance = chanceOf(testChances(pool), ({ lucky }) => lucky);
  const effects = chance > 0 ? keywords(weapon.criticals) : [];
  return effects.map(
    ({ label, meaning }, index) =>
      `${index > 0 ? `Or ${label}` : `${label} (${percent(chance)} to trigger)`}. ${meaning}`,
  );
}

export function remarksOn(
  state: SkirmishState,
  weapon: Weapon,
  pool: Pool,
  targets: readonly Model[],
): string[] {
  const extra = traitWith(weapon, 'buys', 'harm');
  return [
    ...remark(traitWith(weapon, 'neverInjures'), () => 'it cannot injure'),
    ...remark(extra, () => `afterwards, 1 Fatigue to spare buys ${extra?.x} more Harm`),
    ...remark(traitWith(weapon, 'leavesRadiation'), () => 'it leaves Radiation'),
    ...remark(traitWith(weapon, 'thenMoves'), (length) => `it may then move ${length}″`),
    ...onCriticals(weapon, pool),
    ...targets.flatMap((target) => onTarget(state, weapon, target)),
  ];
}
