import {
  type Advance,
  applyEdit,
  type Dice,
  type Editing,
  type GameState,
  type Refusal,
  type Rules,
  type Seat,
} from '@sandtable/engine';
import { logEntryOf, type Snapshot } from '@sandtable/protocol';
import type { PlayerRequest } from '../transport/store.ts';

/** A game that has begun. */
export type Position = Snapshot & { readonly state: GameState };

class OnlyServerKnows extends Error {}

function askServer(): never {
  throw new OnlyServerKnows();
}

const NO_DICE: Dice = { position: 0, roll: askServer, peek: askServer };

function editingBy(seat: Seat): Editing {
  return {
    seat,
    unseal: askServer,
    // What an edit creates is named after its revision, which the opponent may take first.
    get revision(): number {
      return askServer();
    },
  };
}

function play(rules: Rules, state: GameState, seat: Seat, request: PlayerRequest): Advance | Refusal {
  if (request.type === 'edit' && request.edit.kind !== 'undo')
    return applyEdit(rules.edit, state, request.edit, editingBy(seat), NO_DICE);
  if (request.type !== 'command') return askServer();
  const offer = rules.offer(state, request.command.offer);
  return offer?.delegates ? askServer() : rules.submit(state, seat, request.command, NO_DICE);
}

/**
 * The position after a request, if the rules alone can tell it. They cannot if it rolls a die, uses a face-down value or
 * leaves the choice to the tactician. A refusal and the game's end are left for the server to announce.
 */
export function predict(
  rules: Rules,
  from: Position,
  seat: Seat,
  request: PlayerRequest,
): Position | undefined {
  try {
    const outcome = play(rules, from.state, seat, request);
    if (outcome.refusal || outcome.state.result) return undefined;
    const { state, events } = outcome;
    const isEdit = request.type === 'edit';
    const entry = logEntryOf({ revision: from.log.length + 1, events, ...(isEdit && { editor: seat }) });
    const match = isEdit
      ? from.match
      : { ...from.match, undoableBy: seat, proposal: null, claimableAt: null };
    return { match, state, log: [...from.log, entry] };
  } catch (error) {
    if (error instanceof OnlyServerKnows) return undefined;
    throw error;
  }
}
