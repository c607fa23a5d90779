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
import { finish } from '../common/ending.ts';
import { applyOpenEdit } from './edits/apply.ts';
import { layOut } from './lay-out.ts';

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
  end(state, winner, why, dice) {
    if (state.result) return { refusal: { rule: REFEREE, text: 'The game is over' } };
    return advanced(state, dice, (game) => {
      game.note(REFEREE, { awaiting: null, ledger: state.ledger.filter(({ points }) => points !== 0) });
      finish(game, winner, why);
    });
  },
  decision: () => null,
  offer: () => undefined,
  submit: () => NO_REFEREE,
  preview: () => NO_REFEREE,
  rehearse: (state) => state,
  scorePreview: () => null,
  randomBotWeights: {},
};
