import { timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';

/** Holds the id of the receiving server's lease, which only those who share its database know. */
const FORWARDED_BY_PEER = 'x-sandtable-passed-on';
const CLIENT = 'x-sandtable-client';

/** What a server adds to a request that it forwards to the holder of `lease`. */
export function peerHeaders(lease: string, client: string): Record<string, string> {
  return { [FORWARDED_BY_PEER]: lease, [CLIENT]: client };
}

/** A request is forwarded once at most. A restarted server would otherwise forward its old games' requests to itself for ever. */
export function wasForwarded({ headers }: IncomingMessage): boolean {
  return FORWARDED_BY_PEER in headers;
}

/** The client that another server has named, if it has proved itself by this one's `lease`. */
export function clientNamedByPeer(
  { headers }: IncomingMessage,
  lease: string | undefined,
): string | undefined {
  const { [FORWARDED_BY_PEER]: proof, [CLIENT]: client } = headers;
  if (!lease || typeof proof !== 'string' || typeof client !== 'string') return undefined;
  const [given, wanted] = [Buffer.from(proof), Buffer.from(lease)];
  return given.length === wanted.length && timingSafeEqual(given, wanted) ? client : undefined;
}
