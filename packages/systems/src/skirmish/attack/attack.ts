import {
  baseOf,
  button,
  count,
  type Forecast,
  lineJoining,
  type PieceId,
  type Report,
  rollChangeNotes,
  say,
} from '@sandtable/engine';
import type { Point } from '@sandtable/geometry';
import { passOver } from '../../common/offers.ts';
import { CHEMS, type Weapon } from '../crew.ts';
import { type Game, type Offer, question, type Step, step } from '../flow.ts';
import { keywords } from '../keywords.ts';
import { modelOf } from '../pieces.ts';
import { makeTest } from '../skill-test.ts';
import { canTake, useChem } from '../stash.ts';
import type { Attack, Model, SkirmishState } from '../state.ts';
import { asChanged, type Test, type TestResult } from '../test-dice.ts';
import { afterAttack, afterDamage } from './aftermath.ts';
import { checkConfusion } from './confusion.ts';
import type { Blow } from './damage.ts';
import { isIrradiated, victimsOf } from './endurance.ts';
import { attackOdds, chanceToFell, criticalOdds, describeHarm, isCertain } from './odds.ts';
import { type AttackPool, describePool, forecastPool } from './pool.ts';
import { remarksOn } from './remarks.ts';
import { blowTask } from './stand-in.ts';
import { spendWeapon, weaponOf } from './weapons.ts';

export function forecastAttack(
  state: SkirmishState,
  attacker: Model,
  weapon: Weapon,
  pool: AttackPool,
  targets: readonly Model[],
): Forecast {
  const victims = victimsOf(state, {
    attacker: attacker.id,
    targets: targets.map(({ id }) => id),
    buffed: [],
  });
  const sharesEffect = targets.length > 1 && pool.luck > 0 && keywords(weapon.criticals).length > 1;
  const irradiated = targets.filter((target) => isIrradiated(state, target));
  const changed = asChanged(attacker, 'attack', pool);
  return {
    pool: forecastPool(weapon, changed),
    odds: attackOdds(victims, weapon, changed),
    notes: [
      ...rollChangeNotes(attacker, 'attack'),
      ...(pool.noBonus ? [pool.noBonus.text] : []),
      ...pool.working.map(({ text }) => text),
      ...(sharesEffect ? ['One Critical Effect holds for all: the odds assume the best for you'] : []),
      ...irradiated.map(({ name }) => `${name} is in Radiation: −1 Endurance`),
      ...remarksOn(state, weapon, changed, targets),
    ],
  };
}

/** From here every attack runs alike: Buffout, the Test, a Critical Effect, damage, Confusion. A blast has a `point`. */
export function launchAttack(
  game: Game,
  attacker: Model,
  weapon: Weapon,
  pool: AttackPool,
  targets: readonly Model[],
  report: Report,
  point?: Point,
): void {
  spendWeapon(game, attacker, weapon);
  const shapedBy = [
    ...(report.also ?? []),
    ...[...pool.bonuses, pool.noBonus, ...pool.working].flatMap((part) => part?.rule ?? []),
  ];
  const also = [...new Set(shapedBy)].filter((rule) => rule !== report.rule && rule !== 'psycho');
  const test: Test = {
    model: attacker.id,
    dice: pool.dice,
    luck: pool.luck,
    stat: pool.stat,
    ...(pool.moreLuck && { moreLuck: pool.moreLuck }),
    report: { ...report, also, seat: attacker.seat, detail: describePool(weapon, pool) },
    ...(targets.length === 0 && { enough: 0 }),
  };
  const ids = targets.map(({ id }) => id);
  const attack = { attacker: attacker.id, weapon: weapon.name, targets: ids, buffed: [] };
  game.schedule(
    declareBuffout.task({ attack, test, undecided: ids }),
    ...afterAttack(game.state, attacker, weapon, point ?? targets[0]),
  );
}

export interface BeforeRoll {
  readonly attack: Attack;
  readonly test: Test;
  readonly undecided: readonly PieceId[];
}

/** An attack aims to injure the frailest of its targets. */
function withAim(state: SkirmishState, { attack, test }: BeforeRoll): Test {
  const endurances = victimsOf(state, attack).map(({ endurance }) => endurance);
  return endurances.length > 0 ? { ...test, aim: { hits: Math.min(...endurances), to: 'injure' } } : test;
}

const declareBuffout: Step<BeforeRoll> = step('declare-buffout', (game, before) => {
  const { state } = game;
  const undecided = before.undecided.filter((id) => canTake(state, modelOf(state, id), 'buffout'));
  if (undecided.length > 0) game.schedule(offerBuffout.task({ ...before, undecided }));
  else game.schedule(makeTest(withAim(state, before), resolveHits, { attack: before.attack }));
});

const offerBuffout: Step<BeforeRoll> = question('offer-buffout', ({ state }, before) => {
  const [first, ...undecided] = before.undecided;
  const target = modelOf(state, first);
  const { attack, test } = before;
  const attacker = modelOf(state, attack.attacker);
  const weapon = weaponOf(attacker, attack.weapon);
  const pool = asChanged(attacker, 'attack', test);
  const resisted = { ...attack, buffed: [...attack.buffed, target.id] };
  const forecast = (made: Attack, note: string): Forecast => ({
    marks: [lineJoining(attacker, target, 'warning')],
    odds: attackOdds(victimsOf(state, made), weapon, pool).filter(({ piece }) => piece === target.id),
    notes: [note],
  });
  const take: Offer = button('answer', {
    id: 'buffout',
    rule: 'buffout',
    label: CHEMS.buffout.name,
    forecast: () => forecast(resisted, 'With Buffout'),
    resolve(game) {
      useChem(game, target.seat, 'buffout', say`${target} takes Buffout: +2 Endurance`);
      game.schedule(declareBuffout.task({ test, undecided, attack: resisted }));
    },
  });
  const decline: Offer = button('finish', {
    id: 'decline',
    rule: 'chems',
    label: 'Save it',
    forecast: () => forecast(attack, 'Without Buffout'),
    resolve: (game) => game.schedule(declareBuffout.task({ attack, test, undecided })),
  });
  return {
    seat: target.seat,
    prompt: `${attacker.name} attacks ${target.name} with ${pool.dice} dice. Take Buffout?`,
    hint: `The weapon is the ${weapon.name}. Buffout: ${CHEMS.buffout.effect}.`,
    focus: target.id,
    standing: { rule: 'buffout', name: CHEMS.buffout.name },
    offers: [take, decline],
    // A crew is asked during its own attack if a friend is in the blast. That attack is then never rolled.
    ifDiceDown: target.seat === attacker.seat ? passOver : decline.resolve,
  };
});

function land(game: Game, attack: Attack, hits: number, effect: Blow['effect']): void {
  const { attacker, weapon } = attack;
  const victims = victimsOf(game.state, attack);
  for (const { model, endurance } of victims)
    game.schedule(blowTask(model, { attacker, weapon, target: model.id, endurance, hits, effect }));
  game.schedule(...afterDamage(game.state, attack));
  // Confusion is checked only after the damage to everyone in a blast is resolved.
  for (const { model } of victims)
    game.schedule(checkConfusion.task({ model: model.id, base: baseOf(model) }));
}

const resolveHits: Step<{ attack: Attack } & TestResult> = step(
  'resolve-hits',
  (game, { attack, hits, lucky }) => {
    const attacker = modelOf(game.state, attack.attacker);
    const hasCritical = lucky && keywords(weaponOf(attacker, attack.weapon).criticals).length > 0;
    if (hits === 0 || attack.targets.length === 0) {
      game.emit({ rule: 'test', detail: hits === 0 ? 'No Hits' : 'Nobody is in the blast' });
    } else if (hasCritical) {
      game.schedule(chooseCritical.task({ attack, hits }));
    } else {
      land(game, attack, hits, null);
    }
  },
);

const chooseCritical: Step<{ attack: Attack; hits: number }> = question(
  'choose-critical',
  ({ state }, { attack, hits }) => {
    const attacker = modelOf(state, attack.attacker);
    const weapon = weaponOf(attacker, attack.weapon);
    const victims = victimsOf(state, attack);
    const endurances = victims.map(({ model, endurance }) => `${model.name}, Endurance ${endurance}`);
    const offers = keywords(weapon.criticals).map(
      ({ rule, label, meaning }): Offer =>
        button('answer', {
          id: rule,
          rule,
          label,
          hint: meaning,
          forecast: () => ({
            odds: victims.map((victim) => criticalOdds(victim, weapon, hits, rule)),
            notes: victims.flatMap((victim) => describeHarm(victim, weapon, hits, rule)),
          }),
          resolve(game) {
            game.emit({ rule: 'critical', detail: `Critical Effect: ${label}` });
            land(game, attack, hits, rule);
          },
        }),
    );
    return {
      seat: attacker.seat,
      prompt: 'A Luck Die hit. Choose a Critical Effect',
      hint: `${count(hits, 'Hit')} on ${endurances.join('; ')}. Each effect shows its odds before you choose it.`,
      guide: () => ({
        moot: victims.every((victim) => isCertain(chanceToFell(criticalOdds(victim, weapon, hits, null)))),
      }),
      focus: attacker.id,
      offers,
      ifDiceDown: (game) => land(game, attack, hits, null),
    };
  },
);
