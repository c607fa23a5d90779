import { SEATS, type Seat } from '@sandtable/engine';
import {
  airTime,
  claimTime,
  editionOf,
  fixtureView,
  headingOf,
  isAutomatic,
  isHeldBy,
  type Lobby,
  locationOf,
  type Match,
  type Outage,
  openCalls,
  openProposal,
  pictureIds,
  type Revision,
  runningClock,
  statusOf,
  termsOfNotices,
} from '@sandtable/match';
import {
  type LogEntry,
  logEntryOf,
  type MatchView,
  type RevisionView,
  type SeatView,
} from '@sandtable/protocol';
import { fingerprint } from '@sandtable/record';

// Everything that leaves the server is copied out field by field here, so a new secret cannot slip out.

/** Who is connected, and when the server itself was not there. It is no part of a stored game. */
export interface Presence {
  readonly connections: [number, number];
  viewers: number;
  readonly outages: readonly Outage[];
}

/** Cached, since a view is made for every command and a lobby seldom changes. */
const hashes = new WeakMap<Lobby, Map<string, string>>();

function hashIn(lobby: Lobby, text: string): string {
  const known = hashes.get(lobby) ?? new Map<string, string>();
  const hash = known.get(text) ?? fingerprint(text);
  hashes.set(lobby, known.set(text, hash));
  return hash;
}

function undoableEdits({ play }: Match): MatchView['undoableEdits'] {
  if (!play?.edits || play.state.result) return undefined;
  return SEATS.flatMap((seat) => {
    const last = play.edits?.findLast((each) => each.seat === seat);
    return last ? { seat, revision: last.revision, text: last.text } : [];
  });
}

export function matchView(match: Match, { connections, viewers, outages }: Presence): MatchView {
  const { id, lobby, play } = match;
  const { audience } = lobby;
  const newSeed = lobby.newSeeds?.findLast(({ revision }) => revision <= (play?.revision ?? 0))?.seed;

  function seatView(seat: Seat): SeatView {
    const { name, occupant, force, share, rematchShare, rematchForce, rematchChanges, trusts } =
      lobby.chairs[seat];
    const online = isAutomatic(occupant) || connections[seat] > 0;
    return {
      name,
      occupant: occupant.kind,
      force: force.id,
      forceName: force.name,
      online,
      trusts: trusts || undefined,
      shareHash: hashIn(lobby, share),
      rematchShareHash: rematchShare === null ? null : hashIn(lobby, rematchShare),
      rematchForce,
      rematchChanges,
    };
  }

  return {
    id,
    scenario: headingOf(lobby),
    layout: lobby.layout.id,
    edition: editionOf(lobby),
    applicant: lobby.applicant?.id ?? null,
    challenge: lobby.challenge,
    fixture: fixtureView(lobby),
    location: locationOf(lobby),
    pictured: play !== null && pictureIds(lobby).length > 0,
    status: statusOf(match),
    revision: play?.revision ?? 0,
    seats: [seatView(0), seatView(1)],
    undoableBy: play?.undoable.at(-1)?.seat ?? null,
    undoableEdits: undoableEdits(match),
    onTrust: play?.onTrust,
    fastForward: lobby.fastForward,
    rematch: lobby.rematch,
    viewers,
    audience: {
      delaySeconds: audience.delaySeconds,
      public: audience.public,
      chat: audience.chat,
      muted: audience.muted.length,
    },
    proposal: openProposal(match),
    declined: lobby.declined?.at(-1)?.id ?? null,
    notices: termsOfNotices(match, outages),
    claimableAt: claimTime(match, outages),
    judgeCalledBy: lobby.judgeCalls && openCalls(lobby).map(({ seat }) => seat),
    clockMinutes: lobby.clockMinutes,
    clockDays: lobby.clockDays ?? 0,
    outOfTime: lobby.outOfTime ?? 'lose',
    clockSince: runningClock(play, outages)?.since ?? null,
    host: SEATS.find((seat) => isHeldBy(lobby.chairs[seat], lobby.hostHash)) ?? null,
    commitment: hashIn(lobby, lobby.seed),
    rematchCommitment: hashIn(lobby, lobby.rematchSeed),
    newCommitment: newSeed ? hashIn(lobby, newSeed) : null,
  };
}

/**
 * For an audience that is kept behind. `match` has the play that has aired, but its lobby is today's, so whatever
 * that and the connections tell of the present is blanked.
 */
export function delayedView(
  match: Match,
  presence: Presence,
  showsRematch: boolean,
  time: number,
): MatchView {
  const view = matchView(match, { ...presence, connections: [1, 1] });
  const seatView = (seat: Seat): SeatView => {
    const seated = {
      ...view.seats[seat],
      rematchShareHash: null,
      rematchForce: undefined,
      rematchChanges: undefined,
    };
    // A share changes when its player comes to the table.
    if (view.fixture) return match.play ? seated : { ...seated, shareHash: '' };
    const isGuest = seat !== view.host && (seated.occupant === 'human' || seated.occupant === 'open');
    return isGuest && !match.play
      ? { ...seated, occupant: 'open', name: '', force: '', forceName: '', shareHash: '', trusts: undefined }
      : seated;
  };
  return {
    ...view,
    seats: [seatView(0), seatView(1)],
    fixture: fixtureView(match.lobby, time - 1000 * match.lobby.audience.delaySeconds),
    applicant: null,
    challenge: undefined,
    undoableBy: null,
    undoableEdits: undefined,
    onTrust: undefined,
    proposal: null,
    declined: null,
    notices: [],
    claimableAt: null,
    judgeCalledBy: undefined,
    clockSince: view.clockSince && airTime(match, view.clockSince),
    fastForward: false,
    rematch: showsRematch ? view.rematch : null,
  };
}

/** For a tournament's game whose pairing has yet to air. It is still waiting, as far as the audience knows. */
export function hiddenView(view: MatchView): MatchView {
  const nobody: SeatView = {
    name: '',
    occupant: 'open',
    force: '',
    forceName: '',
    online: true,
    shareHash: '',
    rematchShareHash: null,
  };
  return {
    ...view,
    scenario: { id: '', name: '', system: view.scenario.system },
    layout: '',
    location: '',
    seats: [nobody, nobody],
    fixture: view.fixture && { ...view.fixture, arrived: [false, false], isHidden: true },
  };
}

export function revisionView({ revision, action, events }: Revision): RevisionView {
  return {
    revision,
    ...('undoes' in action && { undoes: action.undoes }),
    ...(action.kind === 'edit' && { editor: action.seat }),
    events,
  };
}

export function entryOf(revision: Revision): LogEntry {
  return logEntryOf(revisionView(revision));
}
