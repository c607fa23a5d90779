import { deflateRawSync } from 'node:zlib';
import { Protocol } from '@colyseus/core';
import type { WebSocket } from 'ws';

type Send = (frame: Uint8Array, ...rest: unknown[]) => void;

/**
 * Deflates the room's whole state, which Colyseus sends once. WebSocket compression would do that too, but at the
 * cost of memory for each connection, and of time for each command.
 */
export function packState(socket: WebSocket): void {
  const send = socket.send as Send;
  const packing: Send = (frame, ...rest) => {
    if (frame[0] !== Protocol.ROOM_STATE) return send.call(socket, frame, ...rest);
    Object.assign(socket, { send });
    send.call(socket, Buffer.concat([frame.subarray(0, 1), deflateRawSync(frame.subarray(1))]), ...rest);
  };
  Object.assign(socket, { send: packing });
}
