// What the players keep track of together: the round, the score, and whose turn it is.
import { count, refuseEdit, type Seat, scoreOf } from '@sandtable/engine';
import { linesFor, stageOf, turnOf } from '../rounds.ts';
import { type Game, type Of, record } from './editing.ts';

/** A round's line of the ledger lists the reasons for its points, until it is this long. */
const LONGEST_LINE = 200;

export function setRound(game: Game, { round }: Of<'round'>, seat: Seat): void {
  const { state } = game;
  if (round === state.round) refuseEdit(`It is ${stageOf(round).toLowerCase()} already`);
  if (round > state.round + 1) refuseEdit('Rounds go up one at a time');
  const isOnward = round > state.round;
  const words = isOnward ? `begin round ${round}` : `go back to ${stageOf(round).toLowerCase()}`;
  record(
    game,
    seat,
    [words],
    (draft) => {
      Object.assign(draft, { round, stage: stageOf(round) });
      if (draft.ledger.length <= 2 * round) draft.ledger.push(...linesFor(round));
    },
    isOnward ? { heading: true, round } : {},
  );
}

export function score(game: Game, { seat: scorer, by, reason }: Of<'score'>, seat: Seat): void {
  const { state } = game;
  const points = count(Math.abs(by), 'point');
  const own = by > 0 ? `score ${points}` : `lose ${points}`;
  const theirs = by > 0 ? `give their opponent ${points}` : `take ${points} from their opponent`;
  const total = scoreOf(state)[scorer] + by;
  record(
    game,
    seat,
    [`${scorer === seat ? own : theirs}${reason ? ` (${reason})` : ''}, making ${total}`],
    ({ ledger, round }) => {
      const line = ledger[2 * round + scorer];
      if (!line) return;
      line.points += by;
      if (reason && line.text.length < LONGEST_LINE)
        line.text += `${line.text.includes(': ') ? '; ' : ': '}${reason}`;
    },
  );
}

export function giveTurn(game: Game, { seat: next }: Of<'turn'>, seat: Seat): void {
  const now = game.state.awaiting?.seat ?? null;
  if (next === now)
    refuseEdit(next === null ? 'It is nobody’s turn already' : 'The turn has been passed already');
  const passed = now === seat ? 'pass the turn' : 'give their opponent the turn';
  const words = next === null ? 'make it nobody’s turn' : next === seat ? 'take the turn' : passed;
  record(game, seat, [words], (state) => {
    state.awaiting = next === null ? null : turnOf(next);
  });
}

export function setMeasure(game: Game, { measure }: Of<'measure'>, seat: Seat): void {
  if (measure === (game.state.measure ?? 'inches')) refuseEdit(`The table is measured in ${measure} already`);
  record(game, seat, [`measure in ${measure}`], (state) => {
    state.measure = measure;
  });
}
