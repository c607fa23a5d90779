// Under "dice down", a seat that runs out of time decides nothing more, and its opponent plays on.
import { say } from './event.ts';
import type { Game } from './game.ts';
import type { GameState, Seat } from './state.ts';

export const DICE_DOWN = 'dice-down';

export function isDiceDown({ diceDown }: Pick<GameState, 'diceDown'>, seat: Seat): boolean {
  return !!diceDown?.includes(seat);
}

export function putDiceDown<S extends GameState, M>(game: Game<S, M>, seat: Seat): void {
  if (isDiceDown(game.state, seat)) return;
  const text = say`${{ side: seat }} are out of time: dice down`;
  game.emit({ rule: DICE_DOWN, seat, text, detail: 'They make no more moves or attacks' }, (state) => {
    state.diceDown = [...(state.diceDown ?? []), seat];
  });
}
