import { withBrowser } from '../browser.ts';
import { withChild } from '../child.ts';
import { commands } from '../features/commands.ts';
import { pages } from '../features/pages.ts';
import { hint, reconnection } from '../features/playing.ts';
import { recordAtLength } from '../features/records.ts';
import { TIMES } from '../features/timing.ts';
import { longest } from '../library.ts';
import { newFolder } from '../paths.ts';
import { type Findings, type Run, ratioRow } from './part.ts';

/** The other features, each through the interface that people use, at ten times the usual size against the usual. */
export async function features({ games, quick }: Run): Promise<Findings> {
  const [rounds, hints] = quick ? [1, 3] : [3, 20];
  const [usual, long] = [await recordAtLength(1), await recordAtLength(TIMES)];
  const recordAt = (times: number): string => (times === 1 ? usual : long);
  const served = await withBrowser(async (browser, url) => [
    ...(await pages(browser, url, recordAt)),
    await reconnection(url, longest(games), rounds),
  ]);
  const hinted = await withChild(
    'sandtable',
    ({ url }) => hint(url, longest(games), hints),
    newFolder(),
    'advice',
  );
  const timings = [...served, hinted, ...(await commands(recordAt, rounds))];
  return {
    figures: { features: timings },
    rows: timings.map(({ measure, usualMs, largeMs }) => ratioRow(measure, 'ms', largeMs, usualMs, TIMES)),
  };
}
