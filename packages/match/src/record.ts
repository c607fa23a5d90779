import type { Seat } from '@sandtable/engine';
import {
  fingerprint,
  type GameRecord,
  type History,
  RECORD_FORMAT,
  RECORD_VERSION,
  type RecordedRevision,
  type RecordedSeat,
} from '@sandtable/record';
import type { Revision } from './history.ts';
import { headingOf, type Match } from './match.ts';

export function recordedRevision({ revision, time, action, events }: Revision): RecordedRevision {
  return {
    revision,
    time,
    ...('undoes' in action && { undoes: action.undoes }),
    ...(action.kind === 'command' && { command: action.command }),
    ...('correction' in action && { correction: action.correction }),
    ...(action.kind === 'edit' && { editor: action.seat, edit: action.edit }),
    ...(action.kind === 'dice-down' && { diceDown: action.seat }),
    events,
  };
}

/** It gives the seed away, so it is only for a game that is over. */
export function recordOf({ id, lobby, play }: Match, history: History): GameRecord {
  if (!play?.state.result) throw new Error('A game has no record until it is over');
  const { layout, chairs, seed, newSeeds } = lobby;
  const seatOf = (seat: Seat): RecordedSeat => {
    const { name, occupant, force, share } = chairs[seat];
    return { name, occupant: occupant.kind === 'open' ? 'human' : occupant.kind, force: force.id, share };
  };
  return {
    format: RECORD_FORMAT,
    version: newSeeds ? RECORD_VERSION : 1,
    sandtable: lobby.version,
    id,
    scenario: headingOf(lobby),
    layout: layout.id,
    seats: [seatOf(0), seatOf(1)],
    commitment: fingerprint(seed),
    seed,
    ...(newSeeds && { newSeeds }),
    ...history,
  };
}
