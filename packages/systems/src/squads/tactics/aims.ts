// What the scenario's blocks are worth, in the objectives that `weigh` counts.

import type { Seat } from '@sandtable/engine';
import { inches } from '@sandtable/geometry';
import { type Expectation, expectation } from '../../blocks/tactics/lead.ts';
import { bountyOn, type Prospects } from '../../blocks/tactics/prospects.ts';
import { once } from '../../common/once.ts';
import { type Board, type Field, movesLeft, runsLeft, type Squad } from './board.ts';

/** All the points that a side could score. */
const EVERYTHING = 7;
/** A unit can go four Moves in a turn, but a side has too few points for all its units to. */
const MOVES_IN_A_TURN = 3.2;

const actorsOf = once((field: Field) =>
  once((squad: Squad) => {
    const actor = {
      fighter: squad.unit,
      bases: squad.bases,
      stride: inches(MOVES_IN_A_TURN * squad.unit.profile.move),
    };
    const now = (movesLeft(squad) + 2 * runsLeft(squad)) / 4;
    const later = Math.min(2, field.turnsLeft);
    return { moving: { now, later, ...actor }, spent: { now: 0, later, ...actor } };
  }),
);

export function perPoint({ total }: Prospects): number {
  return EVERYTHING / total;
}

/** The first seat's lead, and what would be lost with each squad. */
export function aimsOf({ field, squads, points }: Board, thinker: Seat): Expectation {
  const { prospects } = field;
  if (!prospects) return { lead: 0, stakes: [] };
  const actors = squads.map(
    (squad) => actorsOf(field)(squad)[points[squad.unit.seat] > 0 ? 'moving' : 'spent'],
  );
  const { lead, stakes } = expectation(prospects, actors, thinker);
  const scale = perPoint(prospects);
  return {
    lead: scale * lead,
    stakes: squads.map(({ unit }, index) => scale * ((stakes[index] ?? 0) + bountyOn(prospects, unit))),
  };
}
