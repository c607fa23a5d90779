import { applyEvents, type Side } from '@sandtable/engine';
import { logEntryOf, type MatchView, type SeatView } from '@sandtable/protocol';
import type { GameRecord, RecordedSeat } from '@sandtable/record';
import { PositionHistory } from './position-history.ts';
import { GameStore, type SpectatorConnection } from './store.ts';
import { showSnapshot } from './update-store.ts';

function seatView({ name, occupant, force }: RecordedSeat, side: Side): SeatView {
  return { name, occupant, force, forceName: side.name, online: true, shareHash: '', rematchShareHash: null };
}

function matchOf({ id, scenario, layout, seats, initial, revisions, commitment }: GameRecord): MatchView {
  return {
    id,
    scenario,
    layout,
    edition: 0,
    applicant: null,
    location: '',
    pictured: false,
    status: 'finished',
    revision: revisions.length,
    seats: [seatView(seats[0], initial.sides[0]), seatView(seats[1], initial.sides[1])],
    undoableBy: null,
    fastForward: false,
    rematch: null,
    viewers: 0,
    audience: { delaySeconds: 0, public: false, chat: false, muted: 0 },
    proposal: null,
    declined: null,
    notices: [],
    claimableAt: null,
    clockMinutes: 0,
    clockDays: 0,
    outOfTime: 'lose',
    clockSince: null,
    host: null,
    commitment,
    rematchCommitment: '',
    newCommitment: null,
  };
}

/** A game from its record, as if it were being watched. The server is told nothing of it. */
export function openRecord(record: GameRecord, match: MatchView = matchOf(record)): SpectatorConnection {
  const store = new GameStore();
  const state = applyEvents(
    record.initial,
    record.revisions.flatMap(({ events }) => events),
  );
  showSnapshot(store, { match, state, log: record.revisions.map(logEntryOf) });
  return { store, player: null, positions: new PositionHistory(async () => record), close: () => {} };
}
