import { createDecipheriv, createECDH, createPublicKey, hkdfSync, randomBytes, verify } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { expect, onTestFinished } from 'vitest';

const realFetch = fetch;

function derive(secret: Buffer, salt: Buffer, info: Buffer | string, length: number): Buffer {
  return Buffer.from(hkdfSync('sha256', secret, salt, info, length));
}

/** A browser's end of a subscription. It follows RFC 8291 and RFC 8188, and shares no code with the sender. */
export class Inbox {
  /** The requests that came for it, whatever they were answered. */
  readonly requests: { headers: Record<string, string>; body: Buffer }[] = [];
  /** A status, or `hang`. */
  answer: number | 'hang' = 201;
  /** How many requests the sender has hung up on. */
  abandoned = 0;
  readonly endpoint: string;
  private readonly ecdh = createECDH('prime256v1');
  private readonly auth = randomBytes(16);

  constructor(host: string) {
    this.ecdh.generateKeys();
    this.endpoint = `https://${host}/send/${randomBytes(12).toString('hex')}`;
  }

  get subscription() {
    const keys = { p256dh: this.ecdh.getPublicKey('base64url'), auth: this.auth.toString('base64url') };
    return { endpoint: this.endpoint, expirationTime: null, keys };
  }

  get notices() {
    return this.requests.map(({ body }) => JSON.parse(this.decrypt(body)));
  }

  get titles(): string[] {
    return this.notices.map(({ title }) => title);
  }

  private decrypt(body: Buffer): string {
    const [salt, keyEnd] = [body.subarray(0, 16), 21 + body[20]];
    const senderKey = body.subarray(21, keyEnd);
    const info = Buffer.concat([Buffer.from('WebPush: info\0'), this.ecdh.getPublicKey(), senderKey]);
    const secret = derive(this.ecdh.computeSecret(senderKey), this.auth, info, 32);
    const key = derive(secret, salt, 'Content-Encoding: aes128gcm\0', 16);
    const cipher = createDecipheriv(
      'aes-128-gcm',
      key,
      derive(secret, salt, 'Content-Encoding: nonce\0', 12),
    );
    cipher.setAuthTag(body.subarray(-16));
    const padded = Buffer.concat([cipher.update(body.subarray(keyEnd, -16)), cipher.final()]);
    return padded.subarray(0, padded.lastIndexOf(2)).toString();
  }
}

/** The claims of an RFC 8292 header, which must be signed with this key. */
export function vapidClaims(authorization: string, publicKey: string) {
  const [, signed, signature, named] = authorization.match(/^vapid t=(.+)\.([^.]+), k=(.+)$/);
  expect(named).toBe(publicKey);
  const point = Buffer.from(publicKey, 'base64url');
  const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((half) => half.toString('base64url'));
  const key = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
  const proof = Buffer.from(signature, 'base64url');
  expect(verify('sha256', Buffer.from(signed), { key, dsaEncoding: 'ieee-p1363' }, proof)).toBe(true);
  return JSON.parse(Buffer.from(signed.split('.')[1], 'base64url').toString());
}

/** Stands in for every push service, on loopback. Its `fetch` reaches nothing else, whatever it is asked for. */
export async function openPushService() {
  const inboxes = new Map<string, Inbox>();
  /** The path of every request that came. */
  const paths: string[] = [];
  const server = createServer(async (request, response) => {
    paths.push(request.url);
    const [inbox, body] = [inboxes.get(request.url), await buffer(request)];
    inbox?.requests.push({ headers: request.headers, body });
    if (inbox?.answer === 'hang') response.on('close', () => inbox.abandoned++);
    else response.writeHead(inbox?.answer ?? 404, { location: '/elsewhere' }).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close();
    server.closeAllConnections();
  });

  return {
    paths,
    fetch: (url: string, init: RequestInit) =>
      realFetch(`http://127.0.0.1:${server.address().port}${new URL(url).pathname}`, init),
    newInbox(host = 'fcm.googleapis.com'): Inbox {
      const inbox = new Inbox(host);
      inboxes.set(new URL(inbox.endpoint).pathname, inbox);
      return inbox;
    },
  };
}
