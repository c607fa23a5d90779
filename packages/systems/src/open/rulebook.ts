import { AID_LIMITS, type Chapter, EDIT } from '@sandtable/engine';
import { everyTableWith } from '../common/every-table.ts';
import { convention, goal } from '../common/rule-paragraphs.ts';
import { OPEN_LIMITS } from './state.ts';

const everyTable = everyTableWith(
  'The turn goes to the opponent for good. A player who is out of time can only take off casualties, and keep counters, the round and ' +
    'the score, so the opponent rolls any dice that they need. If both run out of time, the higher score wins.',
);

/** What holds at every table, less what needs a referee. */
const SHARED = ['concede', 'clocks', 'dice-down', 'longest-game', 'restored'];

const table: Chapter = {
  title: 'The open table',
  entries: [
    convention(
      'open-table',
      'No referee',
      'Bring the rules of any game. The table measures, rolls the dice and keeps the log, and the rest is up to you. ' +
        'Each force starts along its own edge, and whatever does not fit waits in reserve.',
    ),
    convention(
      EDIT,
      'Changing anything',
      'Either player may move, add or remove any piece at any time, even the other’s. The log says who did what. ' +
        'If you both move the same piece at once, the first move stands. You may undo your own changes, but never a roll.',
    ),
    convention(
      'pieces',
      'Pieces',
      'A piece is a model on a round, oval or rectangular base, or a tray of models in ranks. It has a facing, a card ' +
        'and any counters that you give it. Bases may overlap: the table shows it, and does not forbid it.',
    ),
    convention(
      'measuring',
      'Measuring',
      'Distances are from nearest edge to nearest edge, in inches or centimetres. A move is measured along its path, ' +
        'and a wheel by the front corner that goes further.',
    ),
    convention(
      'dice',
      'Dice',
      'The server rolls every die, in the open. When the game is over, anyone can check them.',
    ),
    convention(
      'terrain',
      'Terrain and zones',
      'They do only what you agree that they do. The table starts locked, so that nobody nudges a wood by mistake. ' +
        'Either player may unlock it, to change its terrain, zones, size or mat.',
    ),
    goal(
      'score',
      'Rounds, the score and the result',
      'You keep the round and the score, and pass the turn. In a timed game, the clock runs for whoever has the turn. ' +
        'The game ends when you agree on a result, or one of you concedes.',
    ),
    convention(
      'limits',
      'Limits',
      `A game may have ${OPEN_LIMITS.pieces} pieces, ${OPEN_LIMITS.terrain} pieces of terrain and ${OPEN_LIMITS.zones} zones. ` +
        `A roll may have ${AID_LIMITS.diceInRoll} dice.`,
    ),
  ],
};

export function rulebook(): Chapter[] {
  return [table, { ...everyTable, entries: everyTable.entries.filter(({ id }) => SHARED.includes(id)) }];
}
