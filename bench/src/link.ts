import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';

/** Decides when what the server has sent arrives. It must keep the order. */
type Carrier = (deliver: () => void) => void;

/** A TCP proxy between a browser and the server, on loopback. A round trip's whole delay falls on the way back. */
export class Link {
  /** All that the server has sent. */
  bytes = 0;
  /** How many times the browser has sent something. */
  requests = 0;
  /** When either side last sent anything, by `performance.now()`. */
  lastUsed = 0;
  carry: Carrier = (deliver) => deliver();
  private readonly proxy = createServer({ noDelay: true }, (visitor) => this.join(visitor));

  private constructor(private readonly serverPort: number) {}

  static async open(url: string): Promise<Link> {
    const link = new Link(Number(new URL(url).port));
    await once(link.proxy.listen(0, '127.0.0.1'), 'listening');
    return link;
  }

  get port(): number {
    return (this.proxy.address() as AddressInfo).port;
  }

  /** The same address, through this link. */
  through(address: string): string {
    return Object.assign(new URL(address), { port: this.port }).href;
  }

  close(): void {
    this.proxy.close();
  }

  private join(visitor: Socket): void {
    const server = connect({ port: this.serverPort, host: '127.0.0.1', noDelay: true });
    visitor.on('data', (data) => {
      this.lastUsed = performance.now();
      this.requests += 1;
      server.write(data);
    });
    server.on('data', (data) => {
      this.lastUsed = performance.now();
      this.bytes += data.length;
      this.carry(() => visitor.write(data));
    });
    // A socket closes after any error.
    visitor.on('error', () => {}).on('close', () => server.destroy());
    server.on('error', () => {}).on('close', () => this.carry(() => visitor.end()));
  }
}
