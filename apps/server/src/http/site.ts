import type { IncomingMessage } from 'node:http';
import { isEveryAddress, isLoopback, lanAddress } from '../common/addresses.ts';
import { HttpError } from '../common/http-error.ts';
import type { Site } from '../common/links.ts';

export interface Hosting {
  /** The address that the server listens on. */
  readonly host: string;
  /** Where people reach it, if that is not simply the address that they typed. It ends in a slash. */
  readonly publicUrl?: URL | undefined;
}

export function siteOf(request: IncomingMessage, { host, publicUrl }: Hosting, findLan = lanAddress): Site {
  if (publicUrl) return { own: publicUrl.href, shared: publicUrl.href };
  const typed = `http://${request.headers.host ?? ''}`;
  if (!URL.canParse(typed)) throw new HttpError(400, 'The Host header is not valid');
  const own = new URL('/', new URL(typed).origin);

  // A link to localhost is no use to a friend. In a container the caller's address is not loopback,
  // and there the link is left alone, since the container's own address would be no use either.
  const shared = new URL(own);
  const isLocal = isLoopback(own.hostname) && isLoopback(request.socket.remoteAddress ?? '');
  if (isLocal && isEveryAddress(host)) shared.hostname = findLan() ?? own.hostname;
  return { own: own.href, shared: shared.href };
}

/** Programs other than browsers send no origin. */
export function isOurOrigin({ headers }: IncomingMessage, { publicUrl }: Hosting): boolean {
  const { origin, host } = headers;
  if (origin === undefined || origin === publicUrl?.origin) return true;
  return URL.canParse(origin) && new URL(origin).host === host;
}
