import { once } from 'node:events';
import { type AddressInfo, connect, createServer } from 'node:net';
import { pipeline } from 'node:stream';
import type { Browser } from '@playwright/test';
import type { CreatedGame, ScenarioSummary } from '@sandtable/protocol';
import { INSECURE_HOST } from '../../../e2e/harness/chromium.ts';
import { newVisitor, openTable, withBrowser } from '../browser.ts';
import { post } from '../clients/table.ts';
import { type Findings, figure, limitRow, type Run } from './part.ts';

/** All that the server sends over TCP, headers and the game's socket included, from the front page to a table. */
async function kilobytesToPlay(
  browser: Browser,
  url: string,
  { id, seats }: ScenarioSummary,
): Promise<number> {
  let bytes = 0;
  const meter = createServer((visitor) => {
    const server = connect(Number(new URL(url).port), '127.0.0.1');
    pipeline(visitor, server, visitor, () => {});
    server.on('data', ({ length }) => {
      bytes += length;
    });
  });
  await once(meter.listen(0, '127.0.0.1'), 'listening');
  // As on a home network, where a browser accepts gzip but not Brotli.
  const site = `http://${INSECURE_HOST}:${(meter.address() as AddressInfo).port}`;

  const plan = { scenario: id, seats: ['human', 'random'].slice(0, seats), paceMs: 3_600_000 };
  const { links } = await post<CreatedGame>(`${url}/api/games`, plan);
  const page = await newVisitor(browser);
  await page.goto(site, { waitUntil: 'networkidle' });
  await openTable(page, (links.seat ?? '').replace(url, site));
  await page.close();
  meter.close();
  return bytes / 1000;
}

export function visit({ quick }: Run): Promise<Findings> {
  return withBrowser(async (browser, url) => {
    const scenarios: ScenarioSummary[] = await (await fetch(`${url}/api/scenarios`)).json();
    const sizes: Record<string, number> = {};
    for (const scenario of quick ? scenarios.slice(0, 1) : scenarios) {
      sizes[scenario.id] = await kilobytesToPlay(browser, url, scenario);
    }
    const [least, most] = [Math.min(...Object.values(sizes)), Math.max(...Object.values(sizes))];
    return {
      figures: { visitKb: sizes },
      rows: [
        limitRow('First visit, in the heaviest scenario', 'KB', most, 400, `the lightest: ${figure(least)}`),
      ],
    };
  });
}
