import { type GameState, opponent, type Seat } from '@sandtable/engine';
import { io, type Socket } from 'socket.io-client';
import type { Move, Position } from '../recording.ts';
import { post, type TableOpener, timeOf } from './table.ts';

interface Player {
  readonly socket: Socket;
  readonly playerID: string;
  readonly credentials: string;
}

/**
 * Sends what boardgame.io's client sends. That client would go on to copy the whole state to apply each patch, in
 * the process that is doing the timing, so it is left out.
 */
export const openBoardgameio: TableOpener = async (url, pairing, connector) => {
  const lobby = `${url}/games/table`;
  const { matchID } = await post<{ matchID: string }>(`${lobby}/create`, {
    numPlayers: 2,
    setupData: pairing,
  });

  async function sync({ socket, playerID, credentials }: Player): Promise<GameState | null> {
    let state: GameState | null = null;
    await timeOf((heard) => {
      socket.once('sync', (_match, synced: { state: { G: Position } }) => {
        state = synced.state.G.state;
        heard();
      });
      socket.emit('sync', matchID, playerID, credentials, 2);
    });
    return state;
  }

  async function sit(seat: Seat): Promise<Player> {
    const playerID = `${seat}`;
    const joined = await post<{ playerCredentials: string }>(`${lobby}/${matchID}/join`, {
      playerID,
      playerName: playerID,
    });
    return connector(seat, async () => {
      const socket = io(`${url}/table`, { transports: ['websocket'], forceNew: true, reconnection: false });
      const player = { socket, playerID, credentials: joined.playerCredentials };
      await sync(player);
      return player;
    });
  }
  const players = [await sit(0), await sit(1)] as const;
  const patchTo = (seat: Seat): Promise<number> =>
    timeOf((heard) => players[seat].socket.once('patch', heard));
  let stateID = 0;

  return {
    async play([seat, command]: Move): Promise<number> {
      const { socket, playerID, credentials } = players[seat];
      const action = {
        type: 'MAKE_MOVE',
        payload: { type: 'command', args: [command], playerID, credentials },
      };
      const patches = Promise.all([patchTo(opponent(seat)), patchTo(seat)]);
      const sent = performance.now();
      socket.emit('update', action, stateID, matchID, playerID);
      stateID += 1;
      const [arrived] = await patches;
      return arrived - sent;
    },
    state: () => sync(players[0]),
    close(): void {
      for (const { socket } of players) socket.disconnect();
    },
  };
};
