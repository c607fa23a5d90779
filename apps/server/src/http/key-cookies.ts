// Each key has a cookie of its own name, so none ever overwrites another: not that of a server on another port, nor one
// that a server on the wrong folder does not know, nor one that another tab was given a moment ago.

import { hashSecret } from '@sandtable/match';
import { parse } from 'cookie';
import type { CookieOptions, Request } from 'express';
import type { Hosting } from './site.ts';

const NAME = /^(__Host-|__Secure-)?sandtable-[\da-f]{8}$/;
/** The longest that browsers allow. */
const LIFETIME_MS = 400 * 24 * 60 * 60_000;
/** Keys that no server knows any longer must not fill the request's headers. */
const MOST_COOKIES = 20;

export interface KeyCookie {
  readonly name: string;
  readonly key: string;
}

/** The cookies in which a browser holds its player's key. */
export class KeyCookies {
  private readonly path: string;

  constructor(hosting: Hosting) {
    this.path = hosting.publicUrl?.pathname ?? '/';
  }

  /** Oldest first, as browsers send them. */
  read(request: Request): KeyCookie[] {
    return Object.entries(parse(request.headers.cookie ?? ''))
      .filter(([name]) => NAME.test(name))
      .map(([name, key = '']) => ({ name, key }));
  }

  /** A page that is known to be on https gets a cookie that no other host, and no page on http, can set. */
  add(request: Request, key: string): void {
    const securePrefix = this.path === '/' ? '__Host-' : '__Secure-';
    const prefix = request.headers.origin?.startsWith('https:') ? securePrefix : '';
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
    return { httpOnly: true, sameSite: 'strict', secure: name.startsWith('__'), path: this.path };
  }
}
