import { type Game, type GameState, SEATS, type Seat, say } from '@sandtable/engine';
import { testLuck } from './luck.ts';

/** One die each, again on a tie. */
export function rollOff<S extends GameState, M>(
  game: Game<S, M>,
  sides: number,
  wins: 'lower' | 'higher',
): Seat {
  const need = `the ${wins} die`;
  for (;;) {
    const dice = game.roll(2, sides);
    const [first = 0, second = 0] = dice.map(({ face }) => face);
    if (first === second) {
      game.emit({ rule: 'roll-off', text: say`The Roll Off is tied`, roll: { sides, dice, need } });
      continue;
    }
    const seat = (wins === 'lower' ? first < second : first > second) ? 0 : 1;
    const marked = dice.map((die, index) => ({ ...die, outcome: index === seat ? 'hit' : 'miss' }) as const);
    game.emit({
      rule: 'roll-off',
      seat,
      text: say`${{ side: seat }} win the Roll Off`,
      roll: { sides, dice: marked, need },
      luck: SEATS.flatMap((each) => testLuck(each, each === seat, 0.5)),
    });
    return seat;
  }
}
