import type { Browser } from '@playwright/test';
import { baseOf, bodiesOf, type GameState, type Piece, type Seat } from '@sandtable/engine';
import { Observer } from '../../../e2e/harness/observer.ts';
import { inInches } from '../../../e2e/harness/places.ts';
import { Player } from '../../../e2e/harness/player.ts';
import { newVisitor, openTable, withBrowser } from '../browser.ts';
import { openSandtable } from '../clients/sandtable.ts';
import type { RecordedGame } from '../library.ts';
import { Link } from '../link.ts';
import { diceAt, statesOf } from '../recording.ts';
import { percentile } from '../statistics.ts';
import { millisecondsOf, type TraceEvent } from '../tracing.ts';
import { type Findings, figure, limitRow, type Run } from './part.ts';

const ROUND_TRIP_MS = 150;
const FRAME_MS = 1000 / 60;

interface OwnMove {
  /** How many commands lead up to it. */
  readonly played: number;
  readonly seat: Seat;
  /** The piece that is dragged, as the move leaves it. */
  readonly moved: Piece;
  /** A group's move is a draft until it is confirmed. */
  readonly isGroup: boolean;
}

/** The first drag after a third of the game that rolls nothing, and after which its player decides again. */
function ownMoveIn({ system: { rules }, moves }: RecordedGame, states: readonly GameState[]): OwnMove {
  for (const [played, [seat, command]] of moves.entries()) {
    const [state, after] = [states[played], states[played + 1]];
    if (!state || after?.awaiting?.seat !== seat || played < moves.length / 3 || command.target) continue;
    const { piece, input } = rules.offer(state, command.offer) ?? {};
    const steps = command.route ?? command.drill ?? command.routes?.[0] ?? [];
    const [moved] = piece && steps.length > 0 ? bodiesOf(after, piece) : [];
    const dice = diceAt(0);
    rules.submit(state, seat, command, dice);
    if (moved && dice.position === 0 && !rules.decision(after)?.moot)
      return { played, seat, moved, isGroup: input?.kind === 'formation' };
  }
  throw new Error('Every move of this game rolls dice');
}

/** Runs in the page. Whether the first frame after a gesture has a move in it that is yet to be confirmed. */
function watchFrameAfter(gesture: string): { isShown: Promise<boolean> } {
  const isShown = new Promise((resolve) =>
    addEventListener(gesture, () => requestAnimationFrame(resolve), true),
  ).then(() => document.querySelector('.game[data-unconfirmed]') !== null);
  return { isShown };
}

/** All that the page's own thread does from the gesture until it has drawn the next frame. */
function workAfter(gesture: string, trace: readonly TraceEvent[]): number {
  const events = trace.toSorted((a, b) => a.ts - b.ts);
  const start = events.find(({ name, args }) => name === 'EventDispatch' && args?.data?.type === gesture);
  const own = events.filter(({ pid, tid }) => pid === start?.pid && tid === start.tid);
  const frame = own.find(({ name, ts }) => name === 'FireAnimationFrame' && start && ts > start.ts);
  if (!start || !frame) throw new Error('The trace has no frame after the gesture');
  return own
    .filter(({ name, ts, dur = 0 }) => name === 'RunTask' && ts + dur >= start.ts && ts <= frame.ts)
    .reduce((sum, task) => sum + millisecondsOf(task), 0);
}

async function timingsIn(
  browser: Browser,
  url: string,
  game: RecordedGame,
  count: number,
): Promise<number[]> {
  const { played, seat, moved, isGroup } = ownMoveIn(game, statesOf(game.system, game));
  const table = await openSandtable(url, game);
  table.look(seat);
  for (const move of game.moves.slice(0, played)) await table.play(move);
  const [link, page] = [await Link.open(url), await newVisitor(browser)];
  await openTable(page, link.through(table.links[seat]));
  // WebGL in software can make a frame later than the answer, which must then wait for it.
  let isShown = Promise.resolve(true);
  link.carry = (deliver) => setTimeout(() => isShown.then(deliver), ROUND_TRIP_MS);
  const player = new Player(page, new Observer(url, table.id));

  const timings: number[] = [];
  while (timings.length < count) {
    await player.picksUp(moved.id);
    await player.pointsAt(inInches(baseOf(moved).centre));
    const { revision } = player.game;
    const gesture = isGroup ? 'keydown' : 'pointerup';
    if (isGroup) await player.letsGo();
    const watcher = await page.evaluateHandle(watchFrameAfter, gesture);
    await browser.startTracing(page, {
      categories: ['devtools.timeline', 'disabled-by-default-devtools.timeline'],
    });
    const given = isGroup ? page.keyboard.press('Enter') : player.letsGo();
    isShown = given.then(() => watcher.evaluate((frame) => frame.isShown));
    if (!(await isShown)) throw new Error(`The next frame did not show the move in ${game.scenario}`);
    await player.reaches(revision + 1);
    timings.push(workAfter(gesture, JSON.parse(`${await browser.stopTracing()}`).traceEvents));
    await page.keyboard.press('Control+z');
    await player.reaches(revision + 2);
    // So that the next press is not taken for a repeat.
    await page.waitForTimeout(600);
  }
  await page.close();
  for (const each of [player.game, table, link]) each.close();
  return timings;
}

/** From the gesture that gives a dice-free move until it is on show with the next decision, over a slow link. */
export function ownMove({ games, quick }: Run): Promise<Findings> {
  return withBrowser(async (browser, url) => {
    const ownMoves: Record<string, { medianMs: number; slowestMs: number }> = {};
    for (const game of games.filter(({ serial }) => serial === 0)) {
      const timings = await timingsIn(browser, url, game, quick ? 3 : 15);
      ownMoves[game.scenario] = { medianMs: percentile(timings, 50), slowestMs: Math.max(...timings) };
    }
    const rows = Object.entries(ownMoves).map(([scenario, { medianMs, slowestMs }]) =>
      limitRow(
        `A dice-free move shown over a ${ROUND_TRIP_MS} ms link, median: ${scenario}`,
        'ms',
        medianMs,
        FRAME_MS,
        `slowest ${figure(slowestMs)}`,
      ),
    );
    return { figures: { ownMoves }, rows };
  });
}
