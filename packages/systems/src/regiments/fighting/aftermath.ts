import {
  asFarAsLegal,
  button,
  checkSteps,
  endOfSteps,
  keyedOffers,
  lengthOf,
  type MoveMode,
  type MoveStep,
  type PieceId,
  type Report,
  say,
  stancesOf,
  update,
} from '@sandtable/engine';
import { formatInches, INCH, type Length } from '@sandtable/geometry';
import { D6 } from '../../common/dice.ts';
import { doNothing, eachFollowedBy, offersByPiece } from '../../common/offers.ts';
import { type Game, type Offer, question, type Situation, type Step, step } from '../flow.ts';
import { chargeHome, forecastCharge } from '../orders/charges.ts';
import { forecastManoeuvre } from '../orders/forecast.ts';
import { inchAway, moveUnit } from '../orders/ground.ts';
import { crowding, describeSteps, manoeuvreInput } from '../orders/manoeuvres.ts';
import { TURN_ON_THE_SPOT } from '../orders/move-modes.ts';
import type { Unit } from '../state.ts';
import { stanceOf, unitOf } from '../units.ts';
import { neededFor, type Overrun, overrunOf } from './overrun.ts';

function straight(by: Length): MoveMode {
  return { ...TURN_ON_THE_SPOT, travel: by > 0 ? 'forward' : 'back', length: Math.abs(by), pivots: 0 };
}

function march(game: Game, unit: Unit, drill: readonly MoveStep[], report: (went: string) => Report): void {
  moveUnit(game, unit, stancesOf(stanceOf(unit), drill), report(formatInches(lengthOf(drill), Math.floor)));
}

const stepBack: Step<{ unit: PieceId }> = step('step-back', (game, { unit: id }) => {
  const unit = unitOf(game.state, id);
  march(game, unit, inchAway(game.state, unit, 'front'), (went) => ({
    rule: 'step-back',
    text: say`${unit} steps back ${went}`,
  }));
});

/** What the chargers do when their target holds. */
export function afterHolding(game: Game, chargers: readonly Unit[], target: Unit): void {
  for (const unit of chargers) {
    if (game.state.edition !== 3) game.schedule(stepBack.task({ unit: unit.id }));
    else
      game.emit(
        { rule: 'engaged', seat: unit.seat, text: say`${unit} stays Engaged with ${target}` },
        update(unit, { engaged: target.id }),
      );
  }
}

function rolledMove(situation: Situation, unit: Unit, way: 'forward' | 'back', overrun?: Overrun): Offer {
  const { state } = situation;
  const [sides, perPip] = way === 'forward' ? [D6, INCH] : [3, -INCH];
  const input = manoeuvreInput(state, unit, [straight(sides * perPip)]);
  const furthest: MoveStep[] = [{ kind: 'ahead', by: sides * perPip }];
  const drill = asFarAsLegal(input, furthest);
  const enemy = overrun && unitOf(state, overrun.charge.charge.target);
  const meeting = overrun && `On ${neededFor(overrun)}+ it overruns into ${enemy?.name}, and fights again`;
  return button('action', {
    id: `${way}:${unit.id}`,
    rule: 'regroup',
    piece: unit.id,
    label: `${overrun ? 'Overrun' : way === 'forward' ? 'Forward' : 'Back'} d${sides}″`,
    hint: meeting
      ? `${meeting}. Otherwise it goes as far as the die says.`
      : `It goes as far as the die says, up to ${formatInches(lengthOf(drill ?? []), Math.floor)} here.`,
    unavailable: drill || overrun ? undefined : checkSteps(input, furthest),
    forecast() {
      if (!overrun)
        return {
          marks: [{ kind: 'ghost', tone: 'plain', piece: unit.id, ...endOfSteps(input.from, drill ?? []) }],
        };
      const melee = forecastCharge(state, unit, overrun.charge);
      return { ...melee, notes: [`${meeting}, with these odds`, ...(melee.notes ?? [])] };
    },
    resolve(game) {
      const dice = game.roll(1, sides);
      const [face, roll] = [dice[0]?.face ?? 0, { sides, dice, need: 'inches' }];
      if (overrun && face >= neededFor(overrun)) {
        game.emit({ rule: 'overrun', seat: unit.seat, text: say`${unit} overruns`, roll });
        chargeHome(game, unit, overrun.charge);
        return;
      }
      march(game, unit, asFarAsLegal(input, [{ kind: 'ahead', by: face * perPip }]) ?? [], (went) => ({
        rule: 'regroup',
        text: say`${unit} regroups ${went} ${way}`,
        roll,
      }));
    },
  });
}

function turnOnTheSpot(situation: Situation, unit: Unit): Offer {
  const input = manoeuvreInput(situation.state, unit, [TURN_ON_THE_SPOT]);
  return {
    id: `turn:${unit.id}`,
    rule: 'regroup',
    role: 'action',
    label: 'Turn',
    hint: crowding(situation.state, unit) ?? 'Turn it on the spot by its handle.',
    piece: unit.id,
    input,
    forecast: (command, isQuick) => forecastManoeuvre(situation, unit, input, command, isQuick),
    resolve: (game, { drill = [] }) =>
      moveUnit(game, unit, stancesOf(input.from, drill), {
        rule: 'regroup',
        text: say`${unit} regroups, ${describeSteps(input, drill)}`,
      }),
  };
}

/** One victor can stand in another's way, so their owner chooses which goes first. */
export function regroupAll(game: Game, victors: readonly Unit[], overruns: boolean): void {
  const [unit, ...others] = victors.map(({ id }) => id);
  if (unit) game.schedule(regroup.task({ unit, others, ...(overruns && { overruns }) }));
}

/** `unit` is the one that is selected at first. With `overruns`, one that goes forward may fight again. */
const regroup: Step<{ unit: PieceId; others?: readonly PieceId[]; overruns?: true }> = question(
  'regroup',
  (situation, { unit: id, others = [], overruns = false }) => {
    const { state } = situation;
    const first = unitOf(state, id);
    const victors = [first, ...others.map((other) => unitOf(state, other))];
    const moves = offersByPiece(victors, (unit) => {
      const rest = victors.filter((other) => other !== unit);
      const ways = [
        keyedOffers('turn', () => turnOnTheSpot(situation, unit)),
        keyedOffers('forward', () =>
          rolledMove(situation, unit, 'forward', overruns ? overrunOf(state, unit) : undefined),
        ),
        keyedOffers('back', () => rolledMove(situation, unit, 'back')),
      ];
      return eachFollowedBy(ways, (game) => regroupAll(game, rest, overruns));
    });
    const isAlone = others.length === 0;
    return {
      seat: first.seat,
      prompt: isAlone ? `${first.name} may regroup` : `${victors.length} units may regroup, in any order`,
      guide: () => ({
        hint:
          crowding(state, first) ??
          (({ Click }) =>
            `${isAlone ? 'Turn it' : `${Click} one, and turn it`} by its handle, or roll to go forward or back.`),
      }),
      focus: id,
      offers: [moves, doNothing('stay', 'halt', isAlone ? 'Stay' : 'All stay')],
    };
  },
);
