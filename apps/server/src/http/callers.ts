import { hashSecret } from '@sandtable/match';
import type { Request } from 'express';
import { HttpError } from '../common/http-error.ts';
import type { Guards } from '../limits/guards.ts';
import { browserLabel } from '../players/devices.ts';
import { type Caller, callerAt, type Players } from '../players/players.ts';
import { type KeyCookie, KeyCookies } from './key-cookies.ts';
import type { Hosting } from './site.ts';

const NO_PLAYER = 'This needs a player’s key, and the request has none that this server knows';

function bearerOf(request: Request): string | undefined {
  return /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1];
}

/** A browser names its origin in every request that is not a GET. */
export function isFromPage(request: Request): boolean {
  return request.headers.origin !== undefined;
}

/** Says which player a request is from: a script's by its bearer key, and a browser's by its cookie. */
export class Callers {
  private readonly cookies: KeyCookies;
  private readonly found = new WeakMap<Request, Promise<Caller | undefined>>();
  private readonly cookieOf = new WeakMap<Request, KeyCookie>();

  constructor(
    readonly players: Players,
    private readonly guards: Guards,
    hosting: Hosting,
  ) {
    this.cookies = new KeyCookies(hosting);
  }

  /** It makes no query for a request that has no key. */
  find(request: Request): Promise<Caller | undefined> {
    const caller = this.found.get(request) ?? this.lookUp(request);
    this.found.set(request, caller);
    return caller;
  }

  async require(request: Request): Promise<Caller> {
    const caller = await this.find(request);
    if (caller) return caller;
    request.res?.set('WWW-Authenticate', 'Bearer');
    throw new HttpError(401, NO_PLAYER);
  }

  /** For saving something. A browser that has no player is given one, in this response. */
  async ensure(request: Request, name = ''): Promise<Caller> {
    if ((await this.find(request)) || !isFromPage(request)) return this.require(request);
    await this.guards.newPlayers.spend(request);
    return this.create(request, name);
  }

  /** For what can be done without a player, as by a script with no key or from an address that is at its limit. */
  async ensureIfAllowed(request: Request, name = ''): Promise<Caller | undefined> {
    const caller = await this.find(request);
    if (caller) return caller;
    if (!isFromPage(request)) return bearerOf(request) ? this.require(request) : undefined;
    return (await this.guards.newPlayers.trySpend(request)) ? this.create(request, name) : undefined;
  }

  giveKey(request: Request, key: string): void {
    this.cookies.add(request, key);
  }

  /** Removes the cookie that the request was known by. Any others may be another server's. */
  takeKey(request: Request): void {
    const cookie = this.cookieOf.get(request);
    if (cookie) this.cookies.remove(request, cookie);
  }

  private async create(request: Request, name: string): Promise<Caller> {
    const { key, ...caller } = await this.players.create(name, browserLabel(request.headers['user-agent']));
    this.giveKey(request, key);
    this.found.set(request, Promise.resolve(caller));
    return caller;
  }

  /** A proxy that signs people in may add a bearer of its own, so one that is unknown does not hide a cookie. */
  private async lookUp(request: Request): Promise<Caller | undefined> {
    const [bearer, cookies] = [bearerOf(request), this.cookies.read(request)];
    const device =
      (bearer && (await this.players.withKey(bearer))) ||
      (await this.players.withBrowserKeys(cookies.map(({ key }) => key)));
    if (!device) return undefined;
    const cookie = cookies.find(({ key }) => hashSecret(key) === device.key_hash);
    if (cookie) this.cookieOf.set(request, cookie);
    if ((await this.players.noteUse(device)) && cookie) this.cookies.renew(request, cookie);
    return callerAt(device);
  }
}
