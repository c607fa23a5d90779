import { setTimeout } from 'node:timers/promises';
import type { Browser, Page } from '@playwright/test';
import type { CreatedGame, ScenarioSummary } from '@sandtable/protocol';
import { FEW_PIXELS, newVisitor, withBrowser } from '../browser.ts';
import { post } from '../clients/table.ts';
import { Link } from '../link.ts';
import { type Findings, limitRow, type Run } from './part.ts';

const QUIET_MS = 400;
const MOST_ROUNDS = 60;

/** Presses Join as soon as it is offered. */
function joinAtOnce(): void {
  const watcher = new MutationObserver(() => {
    const button = document.querySelector<HTMLElement>('.join-foot [type=submit]');
    if (!button) return;
    watcher.disconnect();
    button.click();
  });
  watcher.observe(document, { childList: true, subtree: true });
}

async function isDrawnOnceIdle(): Promise<boolean> {
  // A page has no frames until its styles have come.
  if (document.styleSheets.length === 0) return false;
  await new Promise((resolve) => requestAnimationFrame(() => requestIdleCallback(resolve)));
  return document.querySelector('.tabletop canvas') !== null;
}

/** Waits until the page has done all that it can with what it has been sent. Says whether it has drawn the table. */
async function settle(page: Page, link: Link): Promise<boolean> {
  for (;;) {
    const start = performance.now();
    await page.evaluate(isDrawnOnceIdle);
    await setTimeout(QUIET_MS);
    if (await page.evaluate(isDrawnOnceIdle)) return true;
    if (link.lastUsed < start) return false;
  }
}

/** The link holds back all that the server sends until the page is idle, and then delivers it: one round trip. */
async function roundTrips(browser: Browser, url: string, scenario: string): Promise<number> {
  const { links } = await post<CreatedGame>(`${url}/api/games`, { scenario });
  const [link, page] = [await Link.open(url), await newVisitor(browser, FEW_PIXELS)];
  await page.addInitScript(joinAtOnce);
  const held: (() => void)[] = [];
  // The page's HTML is the first round trip. It is let through, since until then there is no page to ask.
  let rounds = 1;
  link.carry = (deliver) => (link.requests > 1 ? held.push(deliver) : deliver());
  await page.goto(link.through(links.invite ?? ''), { waitUntil: 'commit' });
  for (let waits = 0; !(await settle(page, link)); waits += 1) {
    if (waits > MOST_ROUNDS) throw new Error(`The table of ${scenario} was never drawn`);
    if (held.length > 0) rounds += 1;
    for (const deliver of held.splice(0)) deliver();
  }
  await page.close();
  link.close();
  return rounds;
}

export function invitation({ quick }: Run): Promise<Findings> {
  return withBrowser(async (browser, url) => {
    const all: ScenarioSummary[] = await (await fetch(`${url}/api/scenarios`)).json();
    const ids = all.filter(({ seats }) => seats === 2).map(({ id }) => id);
    const invitationTrips: Record<string, number> = {};
    for (const id of quick ? ids.slice(0, 1) : ids) invitationTrips[id] = await roundTrips(browser, url, id);
    const counts = Object.values(invitationTrips);
    const measure = 'From opening an invitation to a drawn table';
    const row = limitRow(measure, 'round trips', Math.max(...counts), 8, `fewest: ${Math.min(...counts)}`);
    return { figures: { invitationTrips }, rows: [row] };
  });
}
