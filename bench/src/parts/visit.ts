import type { Browser } from '@playwright/test';
import type { CreatedGame, ScenarioSummary } from '@sandtable/protocol';
import { INSECURE_HOST } from '../../../e2e/harness/chromium.ts';
import { newVisitor, openTable, withBrowser } from '../browser.ts';
import { post } from '../clients/table.ts';
import { Link } from '../link.ts';
import { type Findings, figure, limitRow, type Row, type Run } from './part.ts';

/** Browsers accept Brotli over https and from localhost. Over plain http on a home network, they accept only gzip. */
const HOSTS = { Brotli: '127.0.0.1', gzip: INSECURE_HOST };

interface Way {
  readonly encoding: keyof typeof HOSTS;
  readonly from: 'the front page' | 'a link';
}

const WAYS: readonly Way[] = [
  { from: 'a link', encoding: 'Brotli' },
  { from: 'the front page', encoding: 'Brotli' },
  { from: 'a link', encoding: 'gzip' },
  { from: 'the front page', encoding: 'gzip' },
];

/** All that the server sends over TCP, headers and the game's socket included, until a table is playable. */
async function kilobytesToPlay(
  browser: Browser,
  url: string,
  { id, seats, hasBots }: ScenarioSummary,
  { from, encoding }: Way,
): Promise<number> {
  const link = await Link.open(url);
  const site = `http://${HOSTS[encoding]}:${link.port}`;

  const plan = {
    scenario: id,
    seats: ['human', hasBots ? 'random' : 'human'].slice(0, seats),
    paceMs: 3_600_000,
  };
  const { id: game, links } = await post<CreatedGame>(`${url}/api/games`, plan);
  if (links.invite)
    await post(`${url}/api/games/${game}/join`, { invitation: new URL(links.invite).hash.slice(1) });
  const page = await newVisitor(browser);
  if (from === 'the front page') await page.goto(site, { waitUntil: 'networkidle' });
  await openTable(page, (links.seat ?? '').replace(url, site));
  await page.close();
  link.close();
  return link.bytes / 1000;
}

export function visit({ quick }: Run): Promise<Findings> {
  return withBrowser(async (browser, url) => {
    const scenarios: ScenarioSummary[] = await (await fetch(`${url}/api/scenarios`)).json();
    const rows: Row[] = [];
    const visitKb: Record<string, number> = {};
    for (const way of WAYS) {
      const sizes: number[] = [];
      for (const scenario of quick ? scenarios.slice(0, 1) : scenarios)
        sizes.push(await kilobytesToPlay(browser, url, scenario, way));
      const [name, most] = [`from ${way.from}, with ${way.encoding}`, Math.max(...sizes)];
      rows.push(
        limitRow(`First visit ${name}`, 'KB', most, 400, `lightest scenario: ${figure(Math.min(...sizes))}`),
      );
      visitKb[name] = most;
    }
    return { figures: { visitKb }, rows };
  });
}
