import {
  baseOf,
  caption,
  DICE_DOWN,
  isDiceDown,
  REFEREE,
  type Report,
  rollChangeOf,
  say,
  spendRollChange,
  update,
} from '@sandtable/engine';
import { best } from '../../common/best.ts';
import { D6 } from '../../common/dice.ts';
import { luckOf } from '../../common/luck.ts';
import { statsFor } from '../../common/stats.ts';
import { sum } from '../../common/sum.ts';
import type { Game } from '../flow.ts';
import { actsFor, citing, conditionsAfterTest } from '../special/acts.ts';
import { rulesOn } from '../special/lookup.ts';
import { recordOf } from '../special/records.ts';
import type { Unit } from '../state.ts';
import { chargersOf, unitOf } from '../units.ts';
import {
  type Fate,
  fateOf,
  type Influence,
  influencesOn,
  NERVE,
  type NerveTest,
  nerveTestOf,
  TWO_DICE,
  totalOf,
  valuesOf,
  wouldWaver,
} from './nerve-test.ts';

/** The fate in words, with the reason where the total alone would not lead to it. */
function verdictOn(nerveTest: NerveTest, roll: number): string {
  const fate = fateOf(nerveTest, roll);
  const total = totalOf(nerveTest, roll);
  const { waver, rout } = valuesOf(nerveTest);
  if (roll === 2) return 'a double 1 always holds';
  if (fate === 'routed' && total < rout) return 'a War Engine that wavers in melee is routed';
  return fate === 'wavers' && total < waver ? 'a double 6 at least wavers' : fate;
}

/** What each fate is worth, in successes. */
const WORTH: Readonly<Record<Fate, number>> = { holds: 1, wavers: 0.5, routed: 0 };

/** `counted` are the influences that change its numbers. */
function rollNerve(
  game: Game,
  nerveTest: NerveTest,
  counted: readonly Influence[],
  inspirer?: Influence,
): Fate {
  const { unit, fear, rally, isFearless } = nerveTest;
  const dice = game.roll(2, D6);
  const roll = sum(dice, ({ face }) => face);
  const fate = fateOf(nerveTest, roll);
  const { waver, rout } = valuesOf(nerveTest);
  const { modifier } = rollChangeOf(unit, NERVE);
  const feared = counted.find((influence) => influence.fear);
  const terms = [
    `${roll} + ${unit.damage} damage`,
    feared && `+ ${fear} ${recordOf(feared.grant.rule).name}`,
    modifier !== 0 && `${modifier > 0 ? '−' : '+'} ${Math.abs(modifier)} by hand`,
  ];
  const again = (bearer: Unit): Report['text'] =>
    bearer.id === unit.id
      ? say`${unit} is inspired to test again`
      : say`${bearer} inspires ${unit} to test again`;
  const cited = [
    ...[inspirer?.grant.via ?? []].flat(),
    ...counted.flatMap(({ grant }) => citing(grant)),
    ...(isFearless && fate === 'holds' && wouldWaver(nerveTest, roll) ? ['fearless'] : []),
  ];
  game.emit({
    rule: inspirer?.grant.rule ?? 'nerve',
    also: [...new Set(cited)],
    seat: unit.seat,
    text: inspirer ? again(inspirer.bearer) : say`${unit} tests its Nerve`,
    roll: {
      sides: D6,
      dice,
      need: `Nerve ${isFearless ? '–' : waver}/${rout}${rally > 0 ? `, with Rallying ${rally}` : ''}`,
    },
    luck: luckOf(
      unit.seat,
      WORTH[fate],
      TWO_DICE.map(([each, chance]) => [WORTH[fateOf(nerveTest, each)], chance]),
    ),
    detail: `${terms.filter(Boolean).join(' ')} = ${totalOf(nerveTest, roll)}: ${verdictOn(nerveTest, roll)}`,
  });
  return fate;
}

function rollFate(game: Game, unit: Unit, victors: readonly Unit[]): Fate {
  const influences = influencesOn(game.state, unit, victors);
  const fears = influences.flatMap((influence) =>
    influence.fear
      ? { ...influence, rolled: actsFor(game, influence.bearer, influence.grant).roll(influence.fear) }
      : [],
  );
  const worst = best(fears, ({ rolled }) => rolled);
  const nerveTest = nerveTestOf(game.state, unit, victors, influences, worst?.rolled ?? 0);
  const counted = [...(worst ? [worst] : []), ...influences.filter(({ rally }) => rally)];
  const first = rollNerve(game, nerveTest, counted);
  const inspirer = first === 'routed' && influences.find(({ inspires }) => inspires);
  return inspirer ? rollNerve(game, nerveTest, counted, inspirer) : first;
}

function countAsDoubleOne(game: Game, unit: Unit): Fate {
  game.emit({
    rule: DICE_DOWN,
    seat: unit.seat,
    text: say`${unit} holds`,
    detail: 'Its Nerve test counts as a double 1',
    show: caption(baseOf(unit).centre, 'Double 1'),
  });
  return 'holds';
}

/** The dice are those of the player whose turn it is. */
export function testNerve(game: Game, { id }: Unit, victors: readonly Unit[]): Fate {
  const unit = unitOf(game.state, id);
  const fate = isDiceDown(game.state, game.state.active)
    ? countAsDoubleOne(game, unit)
    : rollFate(game, unit, victors);
  spendRollChange(game, unit, NERVE);
  const conditions = conditionsAfterTest(unit);
  game.note(REFEREE, (state) => {
    delete unitOf(state, id).hurtBy;
    if (conditions) Object.assign(unitOf(state, id), { conditions });
  });
  if (fate === 'holds' && !unit.wavering) {
    for (const grant of rulesOn(game.state, unit, { in: victors.length > 0 ? 'melee' : 'shooting' }))
      recordOf(grant.rule).afterHolding?.(actsFor(game, unit, grant), unit);
  }
  if (fate === 'routed') routUnit(game, unit, victors);
  if (fate === 'wavers') {
    const show = caption(baseOf(unit).centre, 'Wavers');
    game.emit(
      { rule: 'wavering', seat: unit.seat, text: say`${unit} wavers`, show },
      update(unit, { wavering: true }),
    );
  }
  return fate;
}

/** Ends any charge on a unit with no fight: it has left the table, or its enemy's dice are down. */
export function releaseChargers(game: Game, unit: Unit): void {
  for (const charger of chargersOf(game.state, unit)) game.note(REFEREE, update(charger, { charge: null }));
}

export function routUnit(game: Game, unit: Unit, victors: readonly Unit[]): void {
  game.emit(
    {
      rule: 'rout',
      seat: unit.seat,
      text: say`${unit} is routed`,
      show: caption(baseOf(unit).centre, 'Routed'),
      feats: (unit.hurtBy ?? []).flatMap((by) => statsFor(unitOf(game.state, by), { 'Enemies routed': 1 })),
      exit: { piece: unit.id, fate: 'Routed' },
    },
    update(unit, { at: null, routed: true }),
  );
  releaseChargers(game, unit);
  for (const module of game.modules) module.onRouted?.(game, unit, victors);
}
