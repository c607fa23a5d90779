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

interface Timing {
  readonly shownMs: number;
  readonly confirmedMs: number;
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

/** Runs in the page. The move's handlers and rendering count, and the frame that draws it, but not the wait for that frame. */
function timeNextMove(gesture: string): { timing: Promise<Timing> } {
  const game = document.querySelector('.game') as HTMLElement;
  const nextFrame = (): Promise<number> =>
    new Promise((resolve) => requestAnimationFrame(() => resolve(performance.now())));
  const nextChange = (): Promise<void> =>
    new Promise((resolve) =>
      new MutationObserver(() => resolve()).observe(game, { attributeFilter: ['data-unconfirmed'] }),
    );
  async function time(): Promise<Timing> {
    await new Promise((resolve) => addEventListener(gesture, resolve, { capture: true, once: true }));
    const [start, frameStart] = [performance.now(), nextFrame()];
    await nextChange();
    const confirmed = nextChange();
    // This lays the page out.
    game.getBoundingClientRect();
    const [handled, frameEnd] = [performance.now(), await nextFrame()];
    await confirmed;
    return {
      shownMs: handled - start + frameEnd - (await frameStart),
      confirmedMs: performance.now() - start,
    };
  }
  return { timing: time() };
}

async function timingsIn(
  browser: Browser,
  url: string,
  game: RecordedGame,
  count: number,
): Promise<Timing[]> {
  const { played, seat, moved, isGroup } = ownMoveIn(game, statesOf(game.system, game));
  const table = await openSandtable(url, game);
  for (const move of game.moves.slice(0, played)) await table.play(move);
  const [link, page] = [await Link.open(url), await newVisitor(browser)];
  await openTable(page, link.through(table.links[seat]));
  link.carry = (deliver) => setTimeout(deliver, ROUND_TRIP_MS);
  const player = new Player(page, new Observer(url, table.id));

  const timings: Timing[] = [];
  while (timings.length < count) {
    await player.picksUp(moved.id);
    await player.pointsAt(inInches(baseOf(moved).centre));
    const { revision } = player.game;
    const timer = await page.evaluateHandle(timeNextMove, isGroup ? 'keydown' : 'pointerup');
    await player.letsGo();
    if (isGroup) await page.keyboard.press('Enter');
    await player.reaches(revision + 1);
    timings.push(await timer.evaluate(({ timing }) => timing));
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
    const ownMoves: Record<string, Timing & { slowestMs: number }> = {};
    for (const game of games.filter(({ serial }) => serial === 0)) {
      const timings = await timingsIn(browser, url, game, quick ? 3 : 15);
      const at = (key: keyof Timing, rank: number): number =>
        percentile(
          timings.map((each) => each[key]),
          rank,
        );
      ownMoves[game.scenario] = {
        shownMs: at('shownMs', 50),
        slowestMs: at('shownMs', 100),
        confirmedMs: at('confirmedMs', 50),
      };
    }
    const rows = Object.entries(ownMoves).map(([scenario, { shownMs, slowestMs, confirmedMs }]) =>
      limitRow(
        `A dice-free move shown over a ${ROUND_TRIP_MS} ms link, median: ${scenario}`,
        'ms',
        shownMs,
        FRAME_MS,
        `slowest ${figure(slowestMs)}, confirmed after ${figure(confirmedMs)}`,
      ),
    );
    return { figures: { ownMoves }, rows };
  });
}
