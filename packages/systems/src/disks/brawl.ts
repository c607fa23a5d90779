import { baseOf, count, type Forecast, type PieceId, type Report, say } from '@sandtable/engine';
import { successes } from '../common/chance.ts';
import { inPlay } from '../common/pieces.ts';
import { hurt, oddsOn } from './damage.ts';
import { type Game, paced, type Step, step } from './flow.ts';
import type { Unit } from './state.ts';
import { coinLuck, jokersFor, throwJokers } from './throws.ts';
import { isUnder, unitOf } from './units.ts';

const SPIRIT_WARRIOR = 2;

export function jokersOf(unit: Unit): number {
  return jokersFor(unit, unit.profile.brawlin + (isUnder(unit, 'spirit-warrior') ? SPIRIT_WARRIOR : 0));
}

/** How each would fare in one turn's brawl with the other. */
export function forecastBrawl(unit: Unit, enemy: Unit): Forecast {
  return {
    odds: [oddsOn(enemy, successes(jokersOf(unit), 0.5)), oddsOn(unit, successes(jokersOf(enemy), 0.5))],
    notes: [
      `Pins ${enemy.name}, for a brawl: ${count(jokersOf(unit), 'joker')} against ${jokersOf(enemy)}, every turn`,
    ],
  };
}

function strike(game: Game, unit: Unit, enemy: Unit): number {
  const isWarrior = isUnder(unit, 'spirit-warrior');
  const spells = [isWarrior && '+2 Spirit Warrior', isUnder(unit, 'curse') && '−2 Curse'].filter(Boolean);
  const report: Report = {
    rule: 'brawl',
    seat: unit.seat,
    text: say`${unit} brawls with ${enemy}`,
    detail: [`Brawlin’ ${unit.profile.brawlin}`, ...spells].join(', '),
    show: { kind: 'blow', from: baseOf(unit).centre, to: baseOf(enemy).centre },
  };
  return throwJokers(game, jokersOf(unit), report, 'dead ones count', (coins) => coinLuck(unit.seat, coins));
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

export const brawlSteps = [brawls, brawl];
