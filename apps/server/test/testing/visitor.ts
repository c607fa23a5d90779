import { expect, onTestFinished, vi } from 'vitest';

const realFetch = fetch;

/** A browser or a script, as the API sees it. `url` is the site's address, with a final slash. */
export class Visitor {
  /** By name. */
  readonly cookies = new Map<string, string>();
  /** The player's id, where it was made by `player` or `script`. */
  id = '';

  constructor(
    readonly url: string,
    readonly headers: Record<string, string> = { origin: new URL(url).origin },
  ) {}

  /** A browser that has a player. `new Visitor(url)` is one that has none yet. */
  static async player(url: string, name?: string): Promise<Visitor> {
    const browser = new Visitor(url);
    browser.id = (await browser.ok('me', { name })).id;
    return browser;
  }

  /** A script that sends a new player's key as its bearer. */
  static async script(url: string, name?: string): Promise<Visitor> {
    const { id, secret } = await new Visitor(url, {}).ok('players', { name });
    return Object.assign(new Visitor(url, { authorization: `Bearer ${secret}` }), { id });
  }

  readonly fetch = async (url: string, init: RequestInit = {}): Promise<Response> => {
    const cookie = [...this.cookies].map((pair) => pair.join('=')).join('; ');
    const headers = { ...this.headers, ...(cookie && { cookie }), ...init.headers };
    const response = await realFetch(url, { ...init, headers });
    for (const line of response.headers.getSetCookie()) {
      const [name, value] = line.split(';')[0].split('=');
      if (value) this.cookies.set(name, value);
      else this.cookies.delete(name);
    }
    return response;
  };

  /** A request to `/api/<path>`: a POST if it has a body. */
  async call(path: string, body?: object, init: RequestInit = {}) {
    const post = body && { method: 'POST', body: JSON.stringify(body) };
    const response = await this.fetch(`${this.url}api/${path}`, { ...post, ...init });
    return { status: response.status, headers: response.headers, body: await response.json() };
  }

  /** The body of a request that must succeed. */
  async ok(path: string, body?: object, init?: RequestInit) {
    const answer = await this.call(path, body, init);
    expect(answer.status, answer.body?.error).toBeLessThan(300);
    return answer.body;
  }

  /** From here on, the client's own code makes its requests as this visitor. */
  use(): this {
    vi.stubGlobal('fetch', this.fetch);
    onTestFinished(() => void vi.stubGlobal('fetch', realFetch));
    return this;
  }
}
