import {
  type Advance,
  type Dice,
  EDIT,
  type Editor,
  Game,
  type GameState,
  REFEREE,
  type Refusal,
  type Rules,
  say,
} from '@sandtable/engine';
import { runOutOfTime } from './dice-down.ts';
import { applyOpenEdit } from './edits/apply.ts';
import { layOut } from './lay-out.ts';
import { endGame } from './rounds.ts';

const OVER: Refusal = { refusal: { rule: REFEREE, text: 'The game is over' } };
const NO_REFEREE: Refusal = {
  refusal: { rule: EDIT, text: 'An open table has no referee. Make the change yourself' },
};

function advanced(state: GameState, dice: Dice, act: (game: Game<GameState, never>) => void): Advance {
  const game = new Game<GameState, never>(state, () => [], dice);
  act(game);
  return game;
}

function begin(initial: GameState, dice: Dice): Advance {
  return advanced(initial, dice, (game) =>
    game.emit({ rule: 'open-table', heading: true, text: say`Setting up` }),
  );
}

/** They ask for no decision, and take no command. All that happens is edits. */
export const openRules: Rules = {
  edit: applyOpenEdit as unknown as Editor,
  begin,
  start(setup, dice) {
    const initial = layOut(setup);
    const { state, events, undo } = begin(initial, dice);
    return { initial, state, events, undo };
  },
  end: (state, winner, why, dice) =>
    state.result ? OVER : advanced(state, dice, (game) => endGame(game, winner, why)),
  diceDown: (state, seat, dice) =>
    state.result ? OVER : advanced(state, dice, (game) => runOutOfTime(game, seat)),
  decision: () => null,
  offer: () => undefined,
  submit: () => NO_REFEREE,
  preview: () => NO_REFEREE,
  rehearse: (state) => state,
  scorePreview: () => null,
  randomBotWeights: {},
};
