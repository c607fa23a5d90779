import {
  baseOf,
  changedDice,
  count,
  type Forecast,
  isDiceDown,
  type PieceId,
  type Report,
  rollChangeNotes,
  say,
  spendRollChange,
} from '@sandtable/engine';
import { inPlay } from '../common/pieces.ts';
import { damageByJokers, hurt, oddsOn } from './damage.ts';
import { type Game, paced, type Step, step } from './flow.ts';
import type { DisksState, Unit } from './state.ts';
import { coinLuck, jokerDamage, jokersFor, throwJokers } from './throws.ts';
import { isUnder, unitOf } from './units.ts';

const SPIRIT_WARRIOR = 2;

export function jokersOf(unit: Unit): number {
  const brawlin = unit.profile.brawlin + (isUnder(unit, 'spirit-warrior') ? SPIRIT_WARRIOR : 0);
  return changedDice(unit, 'brawl', jokersFor(unit, brawlin));
}

/** How each would fare in one turn's brawl with the other. */
export function forecastBrawl(state: DisksState, unit: Unit, enemy: Unit): Forecast {
  const each = jokerDamage(state, enemy);
  return {
    odds: [
      oddsOn(enemy, damageByJokers(state, unit, jokersOf(unit))),
      oddsOn(unit, damageByJokers(state, enemy, jokersOf(enemy))),
    ],
    notes: [
      `Pins ${enemy.name}, for a brawl: ${count(jokersOf(unit), 'joker')} against ${jokersOf(enemy)}, every turn`,
      ...[unit, enemy].flatMap((each) => rollChangeNotes(each, 'brawl')),
      ...(each > 1 ? [`Each dead joker of ${enemy.name}’s is ${each} damage`] : []),
    ],
  };
}

/** Gives the damage that it deals. */
function strike(game: Game, unit: Unit, enemy: Unit): number {
  if (isDiceDown(game.state, unit.seat)) return 0;
  const isWarrior = isUnder(unit, 'spirit-warrior');
  const spells = [isWarrior && '+2 Spirit Warrior', isUnder(unit, 'curse') && '−2 Curse'].filter(Boolean);
  const report: Report = {
    rule: 'brawl',
    seat: unit.seat,
    text: say`${unit} brawls with ${enemy}`,
    detail: [`Brawlin’ ${unit.profile.brawlin}`, ...spells].join(', '),
    show: { kind: 'blow', from: baseOf(unit).centre, to: baseOf(enemy).centre },
  };
  const each = jokerDamage(game.state, unit);
  const need = each > 1 ? `dead ones count ${each}` : 'dead ones count';
  const dead = throwJokers(game, jokersOf(unit), report, need, (coins) => coinLuck(unit.seat, coins, each));
  spendRollChange(game, unit, 'brawl');
  return each * dead;
}

/** An earlier brawl may have killed either of the pair, which ends the pin. */
const brawl: Step<{ pinner: PieceId }> = paced(
  'brawl',
  (state, { pinner }) => {
    const { name, pins } = unitOf(state, pinner);
    return pins !== null && `${name} and ${unitOf(state, pins).name} brawl`;
  },
  (game, { pinner }) => {
    const top = unitOf(game.state, pinner);
    const bottom = unitOf(game.state, top.pins ?? undefined);
    const [onBottom, onTop] = [strike(game, top, bottom), strike(game, bottom, top)];
    hurt(game, top, bottom, onBottom, 'a brawl');
    hurt(game, bottom, top, onTop, 'a brawl');
  },
);

export const brawls: Step = step('brawls', (game) => {
  const pinners = inPlay(game.state).filter(({ pins }) => pins !== null);
  game.schedule(...pinners.sort((a, b) => b.layer - a.layer).map(({ id }) => brawl.task({ pinner: id })));
});
