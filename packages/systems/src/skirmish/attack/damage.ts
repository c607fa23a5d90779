import { caption, count, type PieceId, poolLuck, say } from '@sandtable/engine';
import { hitsIn, judged } from '../../common/dice.ts';
import { addFatigue } from '../actions/action.ts';
import { CRITICALS, type CriticalEffect, STAT_NAMES } from '../crew.ts';
import { type Game, type Step, step } from '../flow.ts';
import { isExhausted, modelOf } from '../pieces.ts';
import { ruleWith, traitWith } from '../special/in-force.ts';
import { shrugsOff } from '../special/shrug-off.ts';
import { statTest } from '../stat-test.ts';
import type { Model } from '../state.ts';
import { D10, type TestResult, twoDice } from '../test-dice.ts';
import { isIrradiated, shieldOf } from './endurance.ts';
import { liftIn, liftsOf } from './lifts.ts';
import { seize, shove } from './shove.ts';
import { weaponOf } from './weapons.ts';
import { type Cause, harm, strike, wound } from './wounding.ts';
import {
  type Body,
  bodyOf,
  pierced,
  type Wounds,
  withDamage,
  withHarm,
  withHarmOrInjury,
  withInjury,
} from './wounds.ts';

/** An attack's Hits, arriving on one model. */
export interface Blow {
  readonly attacker: PieceId;
  readonly weapon: string;
  readonly target: PieceId;
  readonly endurance: number;
  readonly hits: number;
  readonly effect: CriticalEffect | null;
  /** The friend that takes its Harm. */
  readonly standIn?: PieceId;
}

function partiesTo({ state }: Game, blow: Blow): { by: Model; target: Model; body: Body } {
  const [by, target] = [modelOf(state, blow.attacker), modelOf(state, blow.target)];
  return { by, target, body: bodyOf(target, weaponOf(by, blow.weapon), !!blow.standIn) };
}

/** Returns true if the wounds must wait for a Test. */
function inflict(game: Game, blow: Blow, wounds: Wounds, cause: Cause): boolean {
  const { by, target } = partiesTo(game, blow);
  const isWaiting = strike(game, by, target, wounds, cause, blow.endurance);
  const friend = blow.standIn ? modelOf(game.state, blow.standIn) : undefined;
  if (friend?.at && wounds.passed)
    harm(game, by, friend, wounds.passed, { rule: 'damage', detail: `In place of ${target.name}` });
  return isWaiting;
}

/** Throws the dice of the blow's effect, and counts those that tell. Endurance is as it stood against the attack. */
function throwFor(game: Game, blow: Blow, rule: CriticalEffect): number {
  const { by, target } = partiesTo(game, blow);
  const { name, throws } = CRITICALS[rule];
  if (!throws) return 0;
  const { stat, each } = throws;
  if (shrugsOff(game, target, each === 'fatigue' ? each : rule, name)) return 0;
  const weapon = weaponOf(by, blow.weapon);
  const own = (): number => by.profile.stats[stat] + liftIn(liftsOf(game.state, by, weapon, [target]), stat);
  const theirs = stat === 'E' ? blow.endurance : target.profile.stats[stat];
  const [value, way] = each === 'pull' ? [own(), 'at or under'] : [theirs, 'above'];
  const tells = (face: number): boolean => face > value === (way === 'above');
  const thrown = judged(game.roll(Number(weapon.criticals[rule] ?? 0), D10), tells);
  const roll = { sides: D10, dice: thrown, need: `${way} ${STAT_NAMES[stat]} ${value}` };
  // Nobody hopes to hurt a friend who is caught in the blast.
  const luck = poolLuck(by.seat, thrown, D10, (face) => tells(face) !== (by.seat === target.seat));
  game.emit({ rule, text: say`${name} on ${target}`, roll, luck });
  return hitsIn(thrown);
}

function takeDamage(game: Game, blow: Blow): boolean {
  const { by, target, body } = partiesTo(game, blow);
  const { effect } = blow;
  const { stats } = target.profile;
  const more = effect && CRITICALS[effect].throws?.each === 'damage' ? throwFor(game, blow, effect) : 0;
  const damage = blow.hits + more;
  const endurance = effect === 'pierce' ? pierced(blow.endurance) : blow.endurance;
  const softening = [
    shieldOf(game.state, target),
    traitWith(weaponOf(by, blow.weapon), 'neverInjures'),
  ].flatMap((rule) => rule ?? []);
  const also = [
    ...(effect === 'pierce' ? ['pierce'] : []),
    ...(isIrradiated(game.state, target) ? ['radiation'] : []),
    ...softening.map(({ rule }) => rule),
  ];
  const printed = endurance === stats.E ? '' : ` (printed ${stats.E})`;
  const detail = [
    `${damage} Damage against Endurance ${endurance}${printed}`,
    ...softening.map(({ name }) => name),
  ].join('. ');
  return inflict(game, blow, withDamage(target, body, damage, endurance), { rule: 'damage', also, detail });
}

function testMeltdown(game: Game, blow: Blow): void {
  const { by, target } = partiesTo(game, blow);
  const detail = `2 dice on Endurance, needing ${count(target.harm, 'Hit')} for its Harm`;
  const report = { rule: 'meltdown', seat: target.seat, text: say`${target} tests against Meltdown`, detail };
  const aim = { hits: target.harm, to: 'pass' };
  const { endurance } = blow;
  const test = { ...twoDice(target, endurance), model: target.id, enough: aim.hits, aim, report };
  const args = { target: target.id, attacker: by.id, ...(ruleWith(target, 'lastStand') && { endurance }) };
  game.schedule(statTest(game.state, 'E', { test, next: { step: meltDown.name, args } }));
}

/** The Critical Effects that follow the Damage. */
function takeEffect(game: Game, blow: Blow): void {
  const { by, target, body } = partiesTo(game, blow);
  const { effect } = blow;
  if (!target.at || !effect) return;
  const { name, throws } = CRITICALS[effect];
  if (effect === 'maim') inflict(game, blow, withHarm(target, body), { rule: effect, detail: name });
  if (effect === 'meltdown' && !body.isSpared) testMeltdown(game, blow);
  if (effect === 'seize') game.schedule(seize.task({ model: by.id, target: target.id }));
  if (throws?.each === 'harm') {
    const wounds = withHarmOrInjury(target, body, throwFor(game, blow, effect));
    const sleep = effect === 'tranquilize' && game.state.storyFacts && ({ putsToSleep: true } as const);
    inflict(game, blow, wounds, { rule: 'damage', detail: name, ...sleep });
  }
  if (throws?.each === 'fatigue' && !isExhausted(target) && throwFor(game, blow, effect) > 0) {
    game.emit({ rule: 'fatigue', detail: '1 Fatigue', show: caption(target.at, 'Suppressed') });
    addFatigue(game, target);
  }
  if (throws?.each === 'push' || throws?.each === 'pull')
    shove(game, by, target, throws.each, throwFor(game, blow, effect), effect);
}

const effectAfterTest: Step<Blow> = step('effect-after-test', takeEffect);

export const takeBlow: Step<Blow> = step('take-blow', (game, blow) => {
  if (takeDamage(game, blow)) game.schedule(effectAfterTest.task(blow));
  else takeEffect(game, blow);
});

/** A game that was stored before stats were counted does not name the attacker. `endurance` is for a last stand. */
const meltDown: Step<{ target: PieceId; attacker?: PieceId; endurance?: number } & TestResult> = step(
  'melt-down',
  (game, { target: id, attacker, endurance, hits }) => {
    const by = attacker ? modelOf(game.state, attacker) : undefined;
    const target = modelOf(game.state, id);
    const cause = { rule: 'damage', detail: 'Meltdown' };
    if (hits >= target.harm) game.emit({ rule: 'test', detail: 'Passed' });
    else if (by && endurance) strike(game, by, target, withInjury(target), cause, endurance);
    else wound(game, by, target, withInjury(target), cause);
  },
);
