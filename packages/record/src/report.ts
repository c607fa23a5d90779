import type { Seat } from '@sandtable/engine';
import { type Frame, standingRevisions } from './frame.ts';
import { type LuckReport, luckOf } from './report-luck.ts';
import { type RoundReport, roundsOf } from './report-rounds.ts';
import { type Tally, tallyOf, type UnitReport, unitsOf } from './report-units.ts';

export type { Tally, UnitReport };

export interface SideReport {
  readonly seat: Seat;
  readonly name: string;
  readonly units: readonly UnitReport[];
  /** The side's statistics that belong to no one unit. */
  readonly feats: Tally;
  readonly luck: LuckReport;
}

export interface BattleReport {
  readonly rounds: readonly RoundReport[];
  readonly sides: readonly [SideReport, SideReport];
  /** The name of every statistic that anyone has, in alphabetical order. */
  readonly statNames: readonly string[];
  readonly isOver: boolean;
}

/** The report of a game so far, from `frames[n]` at each revision n. It needs no rules. */
export function battleReport(frames: readonly Frame[]): BattleReport {
  const last = frames.at(-1)?.state;
  if (!last) throw new Error('A report needs at least the bare table');
  const revisions = standingRevisions(frames);
  const feats = revisions.flatMap(({ events }) => events.flatMap((event) => event.feats ?? []));
  const units = unitsOf(revisions, feats, last);
  const side = (seat: Seat): SideReport => ({
    seat,
    name: last.sides[seat].name,
    units: units.filter((unit) => unit.seat === seat),
    feats: tallyOf(feats.filter((stat) => stat.seat === seat && stat.piece === undefined)),
    luck: luckOf(revisions, seat),
  });
  return {
    rounds: roundsOf(revisions, last),
    sides: [side(0), side(1)],
    statNames: [...tallyOf(feats).keys()].sort(),
    isOver: last.result !== null,
  };
}
