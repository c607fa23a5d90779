// Each key has a cookie of its own name, so none ever overwrites another: not that of a server on another port, nor one
// that a server on the wrong folder does not know, nor one that another tab was given a moment ago.

import { hashSecret } from '@sandtable/match';
import { parse } from 'cookie';
import type { CookieOptions, Request } from 'express';
import type { Hosting } from './site.ts';

const NAME = /^(__Host-|__Secure-)?sandtable-[\da-f]{8}$/;
/** By `Sec-Fetch-Site`. `SameSite` lets a cookie go with a request from another port or subdomain. */
const OTHER_ORIGINS = ['same-site', 'cross-site'];
/** The longest that browsers allow. */
const LIFETIME_MS = 400 * 24 * 60 * 60_000;
/** Keys that no server knows any longer must not fill the request's headers. */
const MOST_COOKIES = 20;

export interface KeyCookie {
  readonly name: string;
  readonly key: string;
}

function isOnHttps({ headers }: Request): boolean {
  return (headers.origin ?? headers.referer)?.startsWith('https:') ?? false;
}

/** Browsers take a cookie with such a name only over https, and one with `__Host-` only from its own host. */
function isSecure(name: string): boolean {
  return name.startsWith('__');
}

/** The cookies in which a browser holds its player's key. */
export class KeyCookies {
  private readonly path: string;

  constructor(hosting: Hosting) {
    this.path = hosting.publicUrl?.pathname ?? '/';
  }

  /** Oldest first, as browsers send them. */
  read(request: Request): KeyCookie[] {
    if (OTHER_ORIGINS.includes(request.get('sec-fetch-site') ?? '')) return [];
    return Object.entries(parse(request.headers.cookie ?? ''))
      .filter(([name]) => NAME.test(name) && (isSecure(name) || !isOnHttps(request)))
      .map(([name, key = '']) => ({ name, key }));
  }

  add(request: Request, key: string): void {
    const securePrefix = this.path === '/' ? '__Host-' : '__Secure-';
    const prefix = isOnHttps(request) ? securePrefix : '';
    for (const old of this.read(request).slice(0, 1 - MOST_COOKIES)) this.remove(request, old);
    this.renew(request, { name: `${prefix}sandtable-${hashSecret(key).slice(0, 8)}`, key });
  }

  renew(request: Request, { name, key }: KeyCookie): void {
    request.res?.cookie(name, key, { ...this.attributes(name), maxAge: LIFETIME_MS });
  }

  remove(request: Request, { name }: KeyCookie): void {
    request.res?.clearCookie(name, this.attributes(name));
  }

  private attributes(name: string): CookieOptions {
    return { httpOnly: true, sameSite: 'strict', secure: isSecure(name), path: this.path };
  }
}
