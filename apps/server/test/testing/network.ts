import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';

/** The network between the browsers and a server: one steady port, which can listen in and break down. */
export class Network {
  /** The server's port. It changes when the server restarts. */
  target = 0;
  /** A path prefix that is taken off each request, as a reverse proxy would. */
  prefix = '';
  /** Everything that the server has sent, by connection. */
  readonly heard: Buffer[][] = [];
  private readonly pairs = new Set<[Socket, Socket]>();
  private readonly upgraded = new WeakSet<Socket>();
  private readonly server = createServer((browser) => this.carry(browser));

  async open(): Promise<string> {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  /** Breaks every connection, and both ends know it. */
  cut(): void {
    for (const socket of [...this.pairs].flat()) socket.destroy();
  }

  /** The WebSockets that are open carry nothing more, and neither end is told. */
  silence(): void {
    for (const socket of this.webSockets().flat())
      socket.removeAllListeners('data').removeAllListeners('close');
  }

  async close(): Promise<void> {
    this.cut();
    await once(this.server.close(), 'close');
  }

  private webSockets(): [Socket, Socket][] {
    return [...this.pairs].filter(([browser]) => this.upgraded.has(browser));
  }

  private carry(browser: Socket): void {
    const server = connect(this.target, '127.0.0.1');
    const heard: Buffer[] = [];
    this.heard.push(heard);
    this.pairs.add([browser, server]);

    browser.on('data', (data) => {
      // A connection that was kept alive would fail the first request after a restart.
      const text = data.toString('latin1').replace('connection: keep-alive', 'connection: close');
      if (/^upgrade: websocket/im.test(text)) this.upgraded.add(browser);
      const [, method, path] = text.match(/^(GET|POST|PUT|DELETE) (\S+)/) ?? [];
      if (!method) server.write(data);
      else if (path?.startsWith(`${this.prefix}/`)) server.write(text.replace(this.prefix, ''), 'latin1');
      else browser.destroy();
    });
    server.on('data', (data) => {
      heard.push(data);
      browser.write(data);
    });
    browser
      .setNoDelay()
      .on('error', () => {})
      .on('close', () => server.destroy());
    server
      .setNoDelay()
      .on('error', () => {})
      .on('close', () => browser.end());
  }
}
