import type { Browser } from '@playwright/test';
import type { CreatedGame, ScenarioSummary } from '@sandtable/protocol';
import { INSECURE_HOST } from '../../../e2e/harness/chromium.ts';
import { FEW_PIXELS, newVisitor, openTable, withBrowser } from '../browser.ts';
import { post } from '../clients/table.ts';
import { Link } from '../link.ts';
import { type Findings, figure, limitRow, type Row, type Run } from './part.ts';

/** Browsers accept Brotli over https and from localhost. Over plain http on a home network, they accept only gzip. */
const HOSTS = { Brotli: '127.0.0.1', gzip: INSECURE_HOST };

interface Way {
  readonly encoding: keyof typeof HOSTS;
  readonly from: 'the front page' | 'a link';
}

const USUAL_WAY: Way = { from: 'the front page', encoding: 'Brotli' };
/** These are tried with the heaviest scenario alone. */
const OTHER_WAYS: readonly Way[] = [
  { from: 'a link', encoding: 'Brotli' },
  { from: 'a link', encoding: 'gzip' },
  { from: 'the front page', encoding: 'gzip' },
];

function nameOf({ from, encoding }: Way): string {
  return `from ${from}, with ${encoding}`;
}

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
  const page = await newVisitor(browser, FEW_PIXELS);
  if (from === 'the front page') await page.goto(site, { waitUntil: 'networkidle' });
  await openTable(page, (links.seat ?? '').replace(url, site));
  await page.close();
  link.close();
  return link.bytes / 1000;
}

export function visit({ quick }: Run): Promise<Findings> {
  return withBrowser(async (browser, url) => {
    const scenarios: ScenarioSummary[] = await (await fetch(`${url}/api/scenarios`)).json();
    const sizes: number[] = [];
    for (const scenario of quick ? scenarios.slice(0, 1) : scenarios)
      sizes.push(await kilobytesToPlay(browser, url, scenario, USUAL_WAY));
    const most = Math.max(...sizes);
    const heaviest = scenarios[sizes.indexOf(most)] as ScenarioSummary;
    const range = `${heaviest.id}; lightest scenario: ${figure(Math.min(...sizes))}`;
    const rows: Row[] = [limitRow(`First visit ${nameOf(USUAL_WAY)}`, 'KB', most, 400, range)];
    const visitKb = { [nameOf(USUAL_WAY)]: most };
    for (const way of OTHER_WAYS) {
      const size = await kilobytesToPlay(browser, url, heaviest, way);
      rows.push({ measure: `First visit ${nameOf(way)}`, result: `${figure(size)} KB` });
      visitKb[nameOf(way)] = size;
    }
    return { figures: { visitKb }, rows };
  });
}
