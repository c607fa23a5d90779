import { Client, type Room, type SeatReservation } from '@colyseus/sdk';
import { type GameState, opponent, type Seat } from '@sandtable/engine';
import { type Answer, type Ask, type CreatedGame, type JoinedGame, ROOMS_PATH } from '@sandtable/protocol';
import { RoomState, readGame, readMatch } from '@sandtable/protocol/room-state';
import { unpackEntry } from '../../../apps/web/src/transport/unpack-entry.ts';
import type { Move, Pairing, Recording } from '../recording.ts';
import { type Connector, post, type Table, timeOf, UNWATCHED } from './table.ts';

type GameRoom = Room<unknown, RoomState>;

export interface SandtableTable extends Table {
  readonly id: string;
  /** Each seat's secret link. */
  readonly links: readonly [string, string];
  /** Has the seat watch the game, so that a page that opens it later is shown no recap. */
  look(seat: Seat): void;
  concede(): Promise<unknown>;
  /** Resolves with whether the seat's last command could be undone. */
  undo(seat: Seat): Promise<boolean>;
  /** The seat asks, and the opponent agrees. */
  takeBack(seat: Seat): Promise<void>;
}

function secretIn(link = ''): string {
  return new URL(link).hash.slice(1);
}

function until(room: GameRoom, holds: (state: RoomState) => boolean): Promise<number> {
  return timeOf((heard) => {
    function check(): void {
      if (!holds(room.state)) return;
      room.onStateChange.remove(check);
      heard();
    }
    room.onStateChange(check);
    check();
  });
}

function reaches(room: GameRoom, revision: number): Promise<number> {
  return until(room, (state) => state.revision === revision);
}

function reserve(url: string, id: string, link: string): Promise<SeatReservation> {
  return post(`${url}/api/games/${id}/connect`, { secret: secretIn(link) });
}

async function consume(url: string, reservation: SeatReservation): Promise<GameRoom> {
  const room: GameRoom = await new Client(url + ROOMS_PATH).consumeSeatReservation(reservation, RoomState);
  room.reconnection.enabled = false;
  room.onMessage('*', () => {});
  return room;
}

async function enter(url: string, reservation: SeatReservation): Promise<GameRoom> {
  const room = await consume(url, reservation);
  // As the shipped client does.
  room.onMessage('packed', unpackEntry);
  room.send('pack');
  await reaches(room, 1);
  return room;
}

async function ask(room: GameRoom, request: Ask): Promise<Answer> {
  const answer = await room.request<Ask, Answer>('ask', request, { timeout: 60_000 });
  if (answer.refusal) throw new Error(`Sandtable refused a command: ${answer.refusal.text}`);
  return answer;
}

export async function openSandtable(
  url: string,
  { scenario, layout, forces, audience }: Pairing & { readonly audience?: object },
  connector: Connector = UNWATCHED,
): Promise<SandtableTable> {
  const { id, links: host } = await post<CreatedGame>(`${url}/api/games`, {
    scenario,
    layout,
    force: forces[0],
    ...audience,
  });
  const joining = { invitation: secretIn(host.invite), force: forces[1] };
  const { links: guest } = await post<JoinedGame>(`${url}/api/games/${id}/join`, joining);
  const links = [host.seat ?? '', guest.seat] as const;

  async function sit(seat: Seat): Promise<GameRoom> {
    const reservation = await reserve(url, id, links[seat]);
    return connector(seat, () => enter(url, reservation));
  }
  const rooms = [await sit(0), await sit(1)] as const;

  return {
    id,
    links,
    async play([seat, command]: Move): Promise<number> {
      const { revision } = rooms[seat].state;
      const heard = reaches(rooms[opponent(seat)], revision + 1);
      const sent = performance.now();
      const [arrived] = await Promise.all([heard, ask(rooms[seat], { type: 'command', revision, command })]);
      return arrived - sent;
    },
    look: (seat) => rooms[seat].send('look', true),
    concede: () => ask(rooms[0], { type: 'concede' }),
    async undo(seat: Seat): Promise<boolean> {
      const { revision } = rooms[seat].state;
      if (readMatch(rooms[seat].state).undoableBy !== seat) return false;
      await Promise.all([
        reaches(rooms[opponent(seat)], revision + 1),
        ask(rooms[seat], { type: 'undo', revision }),
      ]);
      return true;
    },
    async takeBack(seat: Seat): Promise<void> {
      const { revision } = rooms[seat].state;
      await ask(rooms[seat], { type: 'propose', revision, request: { kind: 'takeback' } });
      const proposal = readMatch(rooms[seat].state).proposal?.id ?? '';
      await ask(rooms[opponent(seat)], { type: 'answer', proposal, agrees: true });
    },
    state: async (): Promise<GameState | null> => readGame(rooms[0].state),
    close(): void {
      for (const room of rooms) room.connection.close();
    },
  };
}

/** Plays the moves, and stretches the game to `times` their number of revisions by undoing moves and making them again. */
export async function playAtLength(
  table: { play(move: Move): unknown; undo(seat: Seat): boolean | Promise<boolean> },
  moves: readonly Move[],
  times: number,
): Promise<void> {
  let revisions = 0;
  for (const [index, move] of moves.entries()) {
    await table.play(move);
    for (revisions += 1; revisions < times * index && (await table.undo(move[0])); revisions += 2)
      await table.play(move);
  }
}

/** Connects to a seat of a game that has begun. Resolves, once its state and log have come, with the function that leaves. */
export async function reconnect(
  url: string,
  { id, links }: Pick<SandtableTable, 'id' | 'links'>,
): Promise<() => void> {
  const room = await consume(url, await reserve(url, id, links[0]));
  await Promise.all([
    timeOf((heard) => room.onMessage('welcome', heard)),
    timeOf((heard) => room.onStateChange.once(heard)),
  ]);
  return () => room.connection.close();
}

/** Plays against the random bot by following hints, and resolves with the milliseconds that each took. */
export async function timeHints(url: string, plan: object, hints: number): Promise<number[]> {
  const against = { ...plan, seats: ['human', 'random'], paceMs: 20 };
  const { id, links } = await post<CreatedGame>(`${url}/api/games`, against);
  const room = await consume(url, await reserve(url, id, links.seat ?? ''));
  const ms: number[] = [];
  await timeOf((heard) => room.onStateChange.once(heard));
  while (ms.length < hints) {
    const asked = await until(room, (state) => readGame(state)?.awaiting?.seat === 0);
    const { revision } = room.state;
    const answer = await ask(room, { type: 'hint', revision });
    ms.push(performance.now() - asked);
    if (!('hint' in answer) || !answer.hint) throw new Error('Sandtable gave no hint');
    await ask(room, { type: 'command', revision, command: answer.hint });
  }
  room.connection.close();
  return ms;
}

/** Plays a whole game, and leaves. */
export async function playThrough(url: string, game: Recording): Promise<void> {
  const table = await openSandtable(url, game);
  for (const move of game.moves) await table.play(move);
  table.close();
}
