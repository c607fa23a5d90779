import type { Games } from '../games/games.ts';
import type { Guards } from '../limits/guards.ts';
import type { Keeper } from '../tournaments/campaign/keeper.ts';
import type { TableMaker } from '../tournaments/table-maker.ts';
import type { Tournaments } from '../tournaments/tournaments.ts';
import type { Viewer } from '../tournaments/viewer.ts';
import type { Callers } from './callers.ts';

/** The parts of the server that events' routes call on. */
export interface TournamentServices {
  readonly games: Games;
  readonly callers: Callers;
  readonly guards: Guards;
  readonly tournaments: Tournaments;
  readonly viewer: Viewer;
  readonly tableMaker: TableMaker;
  readonly keeper: Keeper;
}
