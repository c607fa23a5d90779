import type { Browser } from '@playwright/test';
import { baseOf, bodiesOf, type GameState, type Offer, type Piece, type Seat } from '@sandtable/engine';
import type { Point } from '@sandtable/geometry';
import { newVisitor, openTable, withBrowser } from '../browser.ts';
import { openSandtable } from '../clients/sandtable.ts';
import type { RecordedGame } from '../library.ts';
import { statesOf } from '../recording.ts';
import { percentile } from '../statistics.ts';
import { isPointerMove, millisecondsOf, QUARTER_FRAME_MS, type TraceEvent, traceOf } from '../tracing.ts';
import { type Findings, limitRow, type Run } from './part.ts';

const MOVING = ['path', 'manoeuvre', 'formation'];

/** Picks a drag from a game: the first that suits, once a share of its commands have been played. */
interface Choice {
  readonly name: string;
  readonly after: number;
  suits(offer: Offer, piece: Piece): boolean;
}

interface Drag {
  /** How many commands lead up to it. */
  readonly played: number;
  readonly seat: Seat;
  readonly from: Point;
  readonly isOnTable: boolean;
}

interface Costs {
  readonly pieces: number;
  readonly previewP99Ms: number;
  readonly frameP99Ms: number;
}

function piecesIn({ pieces }: GameState): number {
  return Object.values(pieces).filter(({ at, members }) => at && !members).length;
}

function isMove({ input }: Offer, piece: Piece): boolean {
  return MOVING.includes(input.kind) && piece.at !== null;
}

/** A third of the way through, the sides have met and most pieces still stand. */
const USUAL: Choice = { name: 'a move', after: 1 / 3, suits: isMove };

/** The drags with the slowest forecasts, by scenario. */
const HARDEST: Readonly<Record<string, Choice>> = {
  push: {
    name: 'a hero among Nimble enemies',
    after: 2 / 5,
    suits: (offer, piece) => isMove(offer, piece) && piece.name === 'Warden General',
  },
  hoarder: { name: 'a deployment', after: 0, suits: ({ input }) => input.kind === 'formation' },
};

function dragIn({ system, moves }: RecordedGame, states: readonly GameState[], choice: Choice): Drag {
  for (const [played, [seat, command]] of moves.entries()) {
    const [state, next] = [states[played], states[played + 1]];
    if (!state || !next || played < moves.length * choice.after) continue;
    const offer = system.rules.offer(state, command.offer);
    const piece = state.pieces[offer?.piece ?? ''];
    if (!offer || !piece || !choice.suits(offer, piece)) continue;
    const [body] = bodiesOf(piece.at ? state : next, piece.id);
    if (body) return { played, seat, from: baseOf(body).centre, isOnTable: piece.at !== null };
  }
  throw new Error(`This game does not have ${choice.name}`);
}

async function costsIn(
  browser: Browser,
  url: string,
  game: RecordedGame,
  choice: Choice,
  steps: number,
): Promise<Costs> {
  const states = statesOf(game.system, game);
  const { played, seat, from, isOnTable } = dragIn(game, states, choice);
  const table = await openSandtable(url, game);
  table.look(seat);
  for (const move of game.moves.slice(0, played)) await table.play(move);
  const page = await newVisitor(browser);
  await openTable(page, table.links[seat]);

  const events = await traceOf(browser, page, from, steps, isOnTable);
  await page.close();
  table.close();

  const p99 = (isWanted: (event: TraceEvent) => boolean): number =>
    percentile(events.filter(isWanted).map(millisecondsOf), 99);
  return {
    pieces: Math.max(...states.map(piecesIn)),
    previewP99Ms: p99(isPointerMove),
    frameP99Ms: p99(({ name }) => name === 'FireAnimationFrame'),
  };
}

/** What the page's own thread spends on each move of a dragging pointer, and on each frame that it draws. */
export function drag({ games, quick }: Run): Promise<Findings> {
  return withBrowser(async (browser, url) => {
    const costs: Record<string, Costs> = {};
    for (const game of games.filter(({ serial }) => serial === 0)) {
      for (const choice of [USUAL, HARDEST[game.scenario] ?? []].flat())
        costs[`${game.scenario}, ${choice.name}`] = await costsIn(
          browser,
          url,
          game,
          choice,
          quick ? 100 : 400,
        );
    }
    const rows = Object.entries(costs).flatMap(([drag, { pieces, previewP99Ms, frameP99Ms }]) => [
      limitRow(`A drag preview's p99: ${drag}, ${pieces} pieces`, 'ms', previewP99Ms, QUARTER_FRAME_MS),
      limitRow(`A frame's p99: ${drag}`, 'ms', frameP99Ms, QUARTER_FRAME_MS),
    ]);
    return { figures: { drag: costs }, rows };
  });
}
