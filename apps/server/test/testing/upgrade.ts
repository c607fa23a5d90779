import { Agent, request } from 'node:http';

export const WEBSOCKET = {
  connection: 'Upgrade',
  upgrade: 'websocket',
  'sec-websocket-version': '13',
  'sec-websocket-key': 'AAAAAAAAAAAAAAAAAAAAAA==',
};

/** What `curl --http2` adds to a request over plain http. */
export const H2C = { connection: 'Upgrade, HTTP2-Settings', upgrade: 'h2c', 'http2-settings': 'AAMAAABk' };

/** A request with headers that `fetch` forbids: a POST if it has a body. It fails if the server hangs up. */
export function send(url: string, headers: Record<string, string>, body?: string) {
  return new Promise<{ status: number; text: string }>((resolve, reject) => {
    // Kept alive, as a browser's would be, so that an early answer does not cut off the body.
    const agent = new Agent({ keepAlive: true });
    request(url, { method: body ? 'POST' : 'GET', headers, agent })
      .on('error', reject)
      .on('response', async (response) => {
        resolve({ status: response.statusCode, text: (await response.toArray()).join('') });
        agent.destroy();
      })
      .on('upgrade', (_response, socket) => {
        socket.destroy();
        resolve({ status: 101, text: '' });
      })
      .end(body);
  });
}

/** Reserves a seat, and gives the path of its WebSocket, with no slash in front. */
export async function reserve(site: string, id: string, secret: string, headers = {}): Promise<string> {
  const { text } = await send(`${site}api/games/${id}/connect`, headers, JSON.stringify({ secret }));
  const { processId, roomId, sessionId } = JSON.parse(text);
  return `rooms/${processId}/${roomId}?sessionId=${sessionId}`;
}

const FEED = 'socket.io/?EIO=4&transport=websocket';

/** Requests to upgrade that are not upgraded, and the status of each. */
export const NOT_UPGRADED: [name: string, path: string, headers: Record<string, string>, status: number][] = [
  ['h2c', 'healthz', H2C, 200],
  ['h2c to the feed', 'socket.io/?EIO=4&transport=polling', H2C, 200],
  ['h2c to a room', 'rooms/process/room?sessionId=session', H2C, 404],
  ['an unknown protocol', 'healthz', { connection: 'Upgrade', upgrade: 'smoke-signals' }, 200],
  ['a WebSocket to a page', 'healthz', WEBSOCKET, 200],
  ['a WebSocket to nowhere', 'no/such/place', WEBSOCKET, 404],
  ['a room with no session', 'rooms/process/room', WEBSOCKET, 404],
  ['an unknown room', 'rooms/process/room?sessionId=session', WEBSOCKET, 410],
  ['a room named like a property', 'rooms/process/__proto__?sessionId=', WEBSOCKET, 410],
  ['an unknown session of the feed', `${FEED}&sid=unknown`, WEBSOCKET, 400],
  ['the feed from another site', FEED, { ...WEBSOCKET, origin: 'http://other.invalid' }, 400],
  ['a bad key', FEED, { ...WEBSOCKET, 'sec-websocket-key': 'short' }, 400],
];
