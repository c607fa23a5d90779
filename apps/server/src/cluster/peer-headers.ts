import { timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';

/** Holds the id of the receiving server's lease, which only those who share its database know. */
const PASSED_ON = 'x-sandtable-passed-on';
const CLIENT = 'x-sandtable-client';

/** What a server adds to a request that it passes to the holder of `lease`. */
export function peerHeaders(lease: string, client: string): Record<string, string> {
  return { [PASSED_ON]: lease, [CLIENT]: client };
}

/** Nothing is passed on twice. A server that restarts would otherwise pass its old games' requests to itself for ever. */
export function wasPassedOn({ headers }: IncomingMessage): boolean {
  return PASSED_ON in headers;
}

/** The client that another server has named, if it has proved itself by this one's `lease`. */
export function clientNamedByPeer(
  { headers }: IncomingMessage,
  lease: string | undefined,
): string | undefined {
  const { [PASSED_ON]: proof, [CLIENT]: client } = headers;
  if (!lease || typeof proof !== 'string' || typeof client !== 'string') return undefined;
  const [given, wanted] = [Buffer.from(proof), Buffer.from(lease)];
  return given.length === wanted.length && timingSafeEqual(given, wanted) ? client : undefined;
}
