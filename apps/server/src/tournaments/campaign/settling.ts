// What a table's result does to its crews.
import { opponent, SEATS } from '@sandtable/engine';
import type { FileData } from '@sandtable/systems/files';
import type { TableResult } from '@sandtable/tournament';
import { now } from '../../common/time.ts';
import { chronicleOf } from '../../players/stories/chronicle.ts';
import { settleTable } from '../../storage/campaigns.ts';
import type { Storage } from '../../storage/storage.ts';
import { caughtUpAt, type Facts } from '../facts.ts';
import type { CampaignTable } from './crews.ts';
import type { Ledger } from './ledger.ts';

/** The result that the table ended with. An amendment changes only the standings, however soon it is made. */
export function endingOf({ results, rulings }: Facts, game: string): TableResult | undefined {
  const own = results.get(game);
  const ruling = rulings.find((each) => each.game === game && each.result);
  return ruling?.result && ruling.time <= (own?.endedAt ?? Infinity) ? ruling.result : own?.result;
}

/** The crews with the game added, by seat. There are none if it was not played, or has been deleted. */
export async function crewsAfter(
  ledger: Ledger,
  storage: Storage,
  { game, meeting: { muster } }: CampaignTable,
  { ending, winner }: TableResult,
): Promise<FileData[]> {
  if (!muster || ending === 'no-show') return [];
  const match = (await storage.load(game))?.match;
  if (!match?.play?.state.result) return [];
  return Promise.all(
    SEATS.map(async (seat) => {
      const chronicle = await chronicleOf(storage, match, seat);
      // A game that the judge awards is lost as if it had been given up.
      const hasConceded = ending === 'forfeit' && winner === opponent(seat);
      const crew = await ledger.read(muster.paid[seat]);
      return ledger.campaign.rules.record(crew, { ...chronicle, hasConceded }, { isBinding: true });
    }),
  );
}

/** Frees a table's crews. Without new `crews` they are as they were before it, with nothing spent. */
export function settle(ledger: Ledger, facts: Facts, table: CampaignTable, crews: readonly FileData[]): void {
  const airsAt = caughtUpAt(facts, now());
  for (const seat of SEATS) {
    const crew = crews[seat];
    if (crew) ledger.setCrew(table.entrants[seat], crew, airsAt);
  }
  const { stage, asked, scenario, location, lines, embargo } = table.meeting;
  const linesFile = stage === 'ready' && lines ? ledger.store(lines) : undefined;
  const meeting = { stage, asked, scenario, location, linesFile, embargo, isSettled: true };
  ledger.setTable({ ...table, meeting });
  ledger.queries.push(settleTable(ledger.db, table.game));
}
