import { HEARTBEAT } from '@sandtable/protocol';
import { Backlog } from '../limits/backlog.ts';
import { allowanceMs } from '../sockets/keep-alive.ts';
import type { Connection, Viewer } from './feed.ts';

/** The Socket.IO room of the viewers whose link is not keeping up. */
export const LAGGING = 'lagging';

const LATE_PONG_MS = 2000;
/** A lagging viewer is sent less, and so soon answers promptly. Without this wait they would fall behind again at once. */
const RECOVERY_MS = 60_000;

interface Packet {
  readonly type: string;
  readonly data?: string;
}

/** Engine.IO drains its queue only once the last write has gone out. */
export function dropIfBehind(connection: Connection): void {
  const backlog = new Backlog();
  connection.on('drain', () => backlog.clear());
  connection.on('packetCreate', ({ data }: Packet) => {
    backlog.add(data?.length ?? 0);
    if (backlog.isOverLimit) connection.close(true);
  });
}

/** The heartbeat of long polling. A client polls again once it has read the last answer, and is dropped if it does not. */
export function keepPolling(connection: Connection): void {
  const { transport } = connection;
  if (transport.name !== 'polling') return;
  let bytesAhead = 0;
  let waitedMs = 0;

  // This must run before Engine.IO's own listener, which answers the poll.
  transport.prependListener('ready', () => {
    bytesAhead = 0;
    waitedMs = 0;
  });
  connection.on('flush', (packets: Packet[]) => {
    for (const { data } of packets) bytesAhead += data?.length ?? 0;
  });

  const timer = setInterval(() => {
    // Engine.IO sends nothing while a pong is overdue, and a proxy takes a poll with no answer for a server that is down.
    if (transport.writable) transport.send([{ type: 'noop' }]);
    else if (waitedMs >= allowanceMs(bytesAhead)) connection.close(true);
    waitedMs += HEARTBEAT.intervalMs;
  }, HEARTBEAT.intervalMs).unref();
  for (const end of ['upgrade', 'close']) connection.once(end, () => clearInterval(timer));
}

/** Keeps a viewer in `LAGGING` from when a ping goes unanswered until their answers have been prompt for a while. */
export function watchLag(viewer: Viewer): void {
  let overdue: NodeJS.Timeout | undefined;
  let lateAt: number | undefined;
  let isLate = false;

  viewer.conn.on('packetCreate', ({ type }: Packet) => {
    if (type !== 'ping') return;
    overdue = setTimeout(() => {
      isLate = true;
      void viewer.join(LAGGING);
    }, LATE_PONG_MS).unref();
  });
  viewer.conn.on('heartbeat', () => {
    clearTimeout(overdue);
    if (isLate) lateAt = performance.now();
    else if (lateAt !== undefined && performance.now() - lateAt > RECOVERY_MS) void viewer.leave(LAGGING);
    isLate = false;
  });
  viewer.once('disconnect', () => clearTimeout(overdue));
}
