// A tournament's game has both its seats from the start. It waits for its people to come, and not for a guest.

import { type Force, opponent, SEATS, type Seat } from '@sandtable/engine';
import { AT_THE_TABLE_MS } from './claims.ts';
import { chooseClock } from './clocks.ts';
import { newSeed } from './dice-stream.ts';
import { STARTED } from './lobby.ts';
import type { Fixture, Lobby, SeatSetup } from './lobby-state.ts';
import { type Context, isAutomatic, type Match, type Outcome, refuse, withSeatSetup } from './match.ts';
import { DEFAULT_PACE_MS } from './new-match.ts';
import { extractPictures } from './pictures.ts';
import { start } from './play.ts';
import { originalHashOf } from './seat-links.ts';
import { hashSecret, newSecret } from './secrets.ts';

const NOT_A_FIXTURE = refuse('This game is not part of an event');
const TABLE_CLOSED = refuse('This table has been closed, so its game will not be played');

export interface Contestant {
  readonly name: string;
  /** A person, without it. */
  readonly bot?: string | undefined;
  /** Null for a bot, and for a person who has been deleted. */
  readonly player: string | null;
  readonly force?: Force | undefined;
}

/** All that a tournament's game is made from. Its scenario, layout and forces have been checked. */
export interface TableOrder
  extends Pick<
    Lobby,
    'scenario' | 'isAdjusted' | 'layout' | 'location' | 'clockMinutes' | 'clockDays' | 'outOfTime'
  > {
  readonly id: string;
  readonly fixture: Omit<Fixture, 'arrivals' | 'closedAt'>;
  readonly contestants: readonly [Contestant, Contestant];
  readonly paceMs?: number | undefined;
  readonly delaySeconds: number;
  readonly public: boolean;
}

/** The hash of a secret that is thrown away. Only the devices of the player who owns the seat can open it. */
function unheldHash(): string {
  return hashSecret(newSecret());
}

function chairFor({ name, bot }: Contestant, force: Force): SeatSetup {
  const occupant: SeatSetup['occupant'] = bot
    ? { kind: 'bot', bot }
    : { kind: 'human', secretHash: unheldHash() };
  return { occupant, name, force, share: '', rematchShare: null };
}

/** A game of two bots begins at once. Nobody is its host. */
export function createFixture(order: TableOrder, context: Context): Outcome {
  const { id, scenario, isAdjusted, contestants, delaySeconds } = order;
  const [{ force: first }, { force: second }] = contestants;
  if (!first || !second) return refuse('An entrant has no list for their side');
  const forces = [first, second] as const;
  const unfit = forces.map((force) => context.system.cannotField?.(scenario, force)).find(Boolean);
  if (unfit) return refuse(`A force cannot play this scenario. ${unfit}`);
  const clock = chooseClock({ clockMinutes: 0 }, order);
  if (clock.refusal) return clock;

  const { lobby, pictures } = extractPictures({
    version: context.version,
    scenario,
    ...(isAdjusted && { isAdjusted }),
    layout: order.layout,
    ...(order.location && { location: order.location }),
    chairs: [chairFor(contestants[0], forces[0]), chairFor(contestants[1], forces[1])],
    invitation: null,
    paceMs: order.paceMs ?? DEFAULT_PACE_MS,
    fastForward: false,
    seed: newSeed(),
    rematchSeed: newSeed(),
    rematch: null,
    rematchTime: null,
    ...clock.item,
    proposal: null,
    hostHash: unheldHash(),
    audience: { delaySeconds, public: order.public, chat: true, muted: [] },
    fixture: { ...order.fixture, arrivals: [null, null] },
  });
  const reservations = SEATS.flatMap((seat) => {
    const [{ player }, secretHash] = [contestants[seat], originalHashOf(lobby.chairs[seat])];
    return player && secretHash ? { player, secretHash } : [];
  });
  const isOfBots = contestants.every(({ bot }) => bot);
  return {
    ...(isOfBots ? start(id, lobby, context) : { match: { id, lobby, play: null } }),
    pictures,
    reservations,
  };
}

/** Whether a seat had come to the table by a time. A bot is always there. */
function hasArrived({ chairs, fixture }: Lobby, seat: Seat, by = Infinity): boolean {
  const arrival = fixture?.arrivals[seat];
  return arrival ? arrival.time <= by : isAutomatic(chairs[seat].occupant);
}

interface FixtureView
  extends Pick<Fixture, 'tournament' | 'name' | 'round' | 'table' | 'deadline' | 'isCampaign'> {
  readonly arrived: readonly [boolean, boolean];
  readonly isClosed: true | undefined;
}

/** What may be told of a game's place in a tournament, as it stood at a time. */
export function fixtureView(lobby: Lobby, time = Infinity): FixtureView | undefined {
  if (!lobby.fixture) return undefined;
  const { tournament, name, round, table, deadline, isCampaign, closedAt } = lobby.fixture;
  const arrived = [hasArrived(lobby, 0, time), hasArrived(lobby, 1, time)] as const;
  const isClosed = (closedAt !== undefined && closedAt <= time) || undefined;
  return { tournament, name, round, table, deadline, isCampaign, arrived, isClosed };
}

export interface Arriving {
  readonly seat: Seat;
  readonly share: string;
  readonly isOpponentConnected: boolean;
}

/** Under a clock in minutes, a connection is not enough: an open tab may have been left overnight. */
function isOpponentReady(lobby: Lobby, { seat, isOpponentConnected }: Arriving, time: number): boolean {
  const arrival = lobby.fixture?.arrivals[opponent(seat)];
  if (!arrival || !lobby.clockMinutes) return hasArrived(lobby, opponent(seat));
  return isOpponentConnected && time < arrival.seenAt + AT_THE_TABLE_MS;
}

/**
 * A person says that they are at the table, which begins the game if their opponent is ready. They may say so again.
 * The first share stands, since that is the one that a browser has kept.
 */
export function arrive(match: Match, arriving: Arriving, context: Context): Outcome {
  const { fixture } = match.lobby;
  if (!fixture) return NOT_A_FIXTURE;
  if (match.play) return { match };
  if (fixture.closedAt) return TABLE_CLOSED;
  const { seat, share } = arriving;
  const earlier = fixture.arrivals[seat];
  const own = { time: earlier?.time ?? context.time, seenAt: context.time };
  const arrivals = seat === 0 ? ([own, fixture.arrivals[1]] as const) : ([fixture.arrivals[0], own] as const);
  const lobby = withSeatSetup(
    { ...match.lobby, fixture: { ...fixture, arrivals } },
    seat,
    earlier ? {} : { share },
  );
  return isOpponentReady(lobby, arriving, context.time)
    ? start(match.id, lobby, context)
    : { match: { ...match, lobby } };
}

/** For the judge: begins the game whoever has come, even at a table that was closed. */
export function beginTable({ id, lobby, play }: Match, context: Context): Outcome {
  if (!lobby.fixture) return NOT_A_FIXTURE;
  if (play) return STARTED;
  return start(id, { ...lobby, fixture: { ...lobby.fixture, closedAt: undefined } }, context);
}

/** After this, nobody's coming begins the game. */
export function closeTable(match: Match, { time }: Context): Outcome {
  const { lobby, play } = match;
  if (!lobby.fixture) return NOT_A_FIXTURE;
  if (play) return STARTED;
  if (lobby.fixture.closedAt) return { match };
  return { match: { ...match, lobby: { ...lobby, fixture: { ...lobby.fixture, closedAt: time } } } };
}

/** A name that its player has taken away does not come back. */
function renamed(chair: SeatSetup, name = chair.name): SeatSetup {
  return chair.name === '' || chair.name === name ? chair : { ...chair, name };
}

interface FixtureNews extends Pick<Fixture, 'name' | 'deadline'> {
  /** The entrants', by seat. */
  readonly names: readonly string[];
  /** The tournament has ended, so a game that has not begun never will. */
  readonly isOver: boolean;
}

export function updateFixture(
  match: Match,
  { name, deadline, names, isOver }: FixtureNews,
  context: Context,
): Outcome {
  const { lobby, play } = match;
  if (!lobby.fixture) return NOT_A_FIXTURE;
  const chairs = [renamed(lobby.chairs[0], names[0]), renamed(lobby.chairs[1], names[1])] as const;
  const isSame =
    name === lobby.fixture.name &&
    deadline === lobby.fixture.deadline &&
    SEATS.every((seat) => chairs[seat] === lobby.chairs[seat]);
  const updated = isSame
    ? match
    : { ...match, lobby: { ...lobby, chairs, fixture: { ...lobby.fixture, name, deadline } } };
  return isOver && !play ? closeTable(updated, context) : { match: updated };
}
