import { type Chapter, DICE_DOWN } from '@sandtable/engine';
import { convention, house, ruling } from './rule-paragraphs.ts';

export const everyTable: Chapter = {
  title: 'At every table',
  entries: [
    convention(
      'measuring',
      'Measuring',
      'Distances are in inches, from nearest edge to nearest edge, and anyone may measure at any time. ' +
        '“Within 3″” and “at least 3″ from” both include exactly 3″; “not within 3″” leaves it out. ' +
        '“Wholly within” means the whole base.',
      ruling(
        'Two things touch, or are equally near, if they differ by no more than 0.05 mm. Ranges have no ' +
          'tolerance, and a distance on screen is rounded so as never to contradict the verdict: 3.004″ ' +
          'reads 3.01″.',
      ),
    ),
    convention(
      'tokens',
      'Tokens',
      'A token is 1″ across, and blocks neither movement nor sight.',
      house(
        'A token that is set down in impassable terrain takes the nearest clear spot. One that is moved into ' +
          'it stops at the last clear point of its way.',
      ),
    ),
    convention(
      'concede',
      'Conceding',
      'Either player may concede at any time.',
      ruling('The other wins, with the winner’s rewards.'),
    ),
    convention(
      'agreed-draw',
      'Agreeing to a draw',
      house('Two people may agree to a draw at any time. Nobody has the winner’s rewards.'),
    ),
    convention(
      'takeback',
      'Taking back',
      house(
        'If your opponent agrees, the game goes back to just before your last act, passing over an End Turn, whatever has ' +
          'happened since. Dice are never used twice, so every roll from there is a new one. The clocks do ' +
          'not go back.',
      ),
    ),
    convention(
      'correction',
      'Correcting',
      house(
        'If your opponent agrees, you may move, add or remove a piece, put back one that fell, change its ' +
          'damage, stats or statuses, or adjust the score. A piece must end on the table, clear of impassable ' +
          'terrain and of any base that it could not lie on, and its damage must leave it in play. One in a ' +
          'melee, or in the middle of a move or an attack, may have to wait. Nothing is rolled or scored for ' +
          'the change itself, except that a piece removed as a casualty counts as any other casualty does. ' +
          'The decision in hand is then asked afresh, and the result says that the game was corrected.',
      ),
      house(
        'You may also agree to allow a move or an action that the rules refuse, which then costs what it ' +
          'usually does, or to give a piece’s next roll more or fewer dice, or a modifier. A roll keeps at ' +
          'least one die.',
      ),
      house(
        'If you both chose to trust each other, a correction is made without asking, and your opponent may ' +
          'object until the next roll, which takes it back. One that would itself roll dice, turn something ' +
          'up or end the game is still asked for.',
      ),
      house(
        'Points that are given or taken count toward the win like those that decide it: as tokens, where ' +
          'tokens decide, and as objectives, where objectives do. Against a script only the attacker’s ' +
          'points win, so what is given to the defence is taken from the attacker. Where the score is the ' +
          'damage done to one enemy, it is that damage that changes.',
      ),
    ),
    convention(
      'by-hand',
      'Loose dice and markers',
      house(
        'Loose dice, markers, templates, rings and notes are for the players’ own use. No rule reads them, and ' +
          'the log records each.',
      ),
    ),
    convention(
      'clocks',
      'Clocks',
      house(
        'In a timed game, a person’s clock runs while the decision is theirs, and out of time is a loss, unless the host chose dice down. ' +
          'They do not run while the server is down.',
      ),
      house(
        'A clock in days starts afresh for each decision. An undo goes back to the deadline of the decision ' +
          'that it reopens, and is refused once that has passed.',
      ),
      house(
        'The clocks can be paused by agreement, and then nobody moves. To ask to start them is to give notice. ' +
          'If your opponent does not agree, you may start them yourself two minutes after they are seen at the ' +
          'table, until ten minutes after; or a week after you asked. If you agree to a request that is over ' +
          'ten minutes old, its maker may have left, and is asked in turn.',
      ),
      house(
        'An undo on your opponent’s time gives that time back, and costs you as much, up to ten seconds. It is ' +
          'refused if it would leave you less than ten.',
      ),
    ),
    convention(
      DICE_DOWN,
      'Dice down',
      house(
        'With a clock in minutes, the host may choose that a player who is out of time does not lose, but never moves, ' +
          'attacks or chooses to roll again. Their opponent plays on, and the game is scored as usual. Nothing from before ' +
          'can be taken back. If a judge gives them more time, they play on from there.',
      ),
    ),
    convention(
      'judge',
      'The judge',
      house(
        'In an event, the judge may pause the game, change the clocks, correct it, take a move back, end it, or ' +
          'amend its result. Every ruling is logged, and the players cannot take one back.',
      ),
      house(
        'When the judge calls time, the round and the game end there, and the scenario’s own scoring decides the winner.',
      ),
      house(
        'Calling the judge does not stop your clock. The judge sees how long each clock has run since the call, ' +
          'and can give that time back.',
      ),
    ),
    convention(
      'abandoned-game',
      'Claiming an abandoned game',
      house(
        'In an untimed game, if your opponent has owed a decision for two weeks, you may claim the win or a ' +
          'draw. Time in which the server was down does not count.',
      ),
    ),
    convention(
      'longest-game',
      'The longest game',
      house(
        'A game that reaches 50,000 steps, or a record of 32 MB, is a draw. Free undos stop at half of either. ' +
          'An ordinary game has a few hundred steps.',
      ),
    ),
    convention(
      'restored',
      'Restored games',
      house(
        'A game that the server’s operator restores from a backup gets fresh dice from that point, since the ' +
          'old ones may have been seen. The log and the check of the dice both say so.',
      ),
    ),
    convention(
      'referee',
      'The referee',
      house(
        'The server checks every command and rolls every die. A command that is out of turn, late or ' +
          'illegal changes nothing. You may undo your own commands until a die is rolled or your opponent ' +
          'acts.',
      ),
    ),
  ],
};

/** What dice down means wherever there is a referee. */
export const PASSIVE_PLAY: string =
  'The table finishes their set-up, and then declines all that it may for them: no reserves arrive, and nothing is picked up, ' +
  'used or spent by choice. Where they must choose, it takes the first choice. It still makes the rolls and moves that the rules force on ' +
  'them, and their pieces still hold ground and score. If both are out of time, the rest of the game passes in this way.';

/** The chapter, with what dice down means in one system. */
export function everyTableWith(...diceDown: string[]): Chapter {
  const entries = everyTable.entries.map((each) =>
    each.id === DICE_DOWN ? { ...each, passages: [...each.passages, ...diceDown.map(ruling)] } : each,
  );
  return { ...everyTable, entries };
}
