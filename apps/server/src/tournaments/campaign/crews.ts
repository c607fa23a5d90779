// Finding a campaign's crews and tables in the stored event.
import type { CrewDigest } from '@sandtable/protocol';
import type { Campaign, FileData } from '@sandtable/systems/files';
import type { CrewVersion, StoredMeeting } from '../../storage/campaigns.ts';
import type { StoredEntrant, StoredTable, StoredTournament } from '../../storage/tournaments.ts';

/** Rounds and tables are numbered from 1. */
export interface CampaignTable extends StoredTable {
  readonly round: number;
  readonly table: number;
  readonly meeting: StoredMeeting;
}

export function digestOf(rules: Campaign, crew: FileData): CrewDigest {
  const summary = rules.summaryOf(crew);
  if (!summary) throw new Error('The rules left a crew that they cannot read');
  const { tier, reputation, caps, experience, home, control, isRetired } = summary;
  return {
    tier,
    reputation,
    caps,
    experience,
    home,
    control,
    isRetired,
    isInStoryPhase: !!rules.stepOf(crew),
  };
}

/** The latest. Undefined until they hand in a crew, and in any other format. */
export function crewOf({ lists }: StoredEntrant): CrewVersion | undefined {
  return lists[0]?.crew?.at(-1);
}

export function hasRetired(entrant: StoredEntrant): boolean {
  return !!crewOf(entrant)?.digest.isRetired;
}

/** The entrant without what has yet to air of their crew. */
export function withAiredCrew(entrant: StoredEntrant, time: number): StoredEntrant {
  const [list] = entrant.lists;
  if (!list?.crew) return entrant;
  // The oldest that is kept has always aired, though another server's clock may say otherwise.
  const crew = list.crew.filter(({ airsAt }, index) => index === 0 || airsAt <= time);
  return { ...entrant, lists: [{ ...list, crew }] };
}

/**
 * Under a delay, the table without what has yet to air of the steps before its game. Who is asked says who won a roll,
 * and the entrants' order says who attacks.
 */
export function withAiredMeeting(table: StoredTable, time: number): StoredTable {
  const { stage, embargo } = table.meeting ?? {};
  const isHeld = embargo ? time < embargo.until : stage === 'preparing';
  if (!isHeld) return table;
  return { ...table, entrants: embargo?.entrants ?? table.entrants, meeting: { stage: 'preparing' } };
}

/** The tables whose crews are not yet free, oldest round first. */
export function openTables({ rounds }: StoredTournament): CampaignTable[] {
  return rounds.flatMap(({ tables }, round) =>
    tables.flatMap(({ meeting, ...rest }, table) =>
      meeting && !meeting.isSettled ? { round: round + 1, table: table + 1, meeting, ...rest } : [],
    ),
  );
}

export function openTableOf(tournament: StoredTournament, entrant: string): CampaignTable | undefined {
  return openTables(tournament).find(({ entrants }) => entrants.includes(entrant));
}

export function otherAt({ entrants }: StoredTable, entrant: string): string {
  return entrants[0] === entrant ? entrants[1] : entrants[0];
}
