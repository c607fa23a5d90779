import { Protocol } from '@colyseus/sdk';
import type { Page } from '@playwright/test';

/** Keeps what a page sends from the server while `during` runs. Its pings go through, so it stays connected. */
export async function withMessagesHeld(page: Page, during: () => Promise<void>): Promise<void> {
  const release = await page.evaluateHandle((ping) => {
    const { send } = WebSocket.prototype;
    const held: (() => void)[] = [];
    WebSocket.prototype.send = function (bytes: Uint8Array<ArrayBuffer>) {
      // The room's client writes each message into the same buffer.
      const copy = bytes.slice();
      if (copy[0] === ping) send.call(this, copy);
      else held.push(() => send.call(this, copy));
    };
    return () => {
      WebSocket.prototype.send = send;
      for (const each of held) each();
    };
  }, Protocol.PING);
  await during();
  await release.evaluate((run) => run());
}
