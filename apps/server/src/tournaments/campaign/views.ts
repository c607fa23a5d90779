// What a campaign adds to an event's views. For a public view, callers pass in only what has aired.
import type { CampaignTask, CampaignView, CrewDigest, Meeting } from '@sandtable/protocol';
import type { StoryLine } from '@sandtable/systems/files';
import { gamesLeft, type Tournament } from '@sandtable/tournament';
import type { Kysely } from 'kysely';
import { HttpError } from '../../common/http-error.ts';
import type { StoredMeeting } from '../../storage/campaigns.ts';
import type { Tables } from '../../storage/tables.ts';
import { readLines } from '../../storage/tournament-files.ts';
import type { StoredEntrant, StoredTournament } from '../../storage/tournaments.ts';
import { entrantIn, isLocked } from '../entrants.ts';
import type { Facts } from '../facts.ts';
import { obstaclesIn } from './availability.ts';
import { crewOf, openTableOf } from './crews.ts';

export function campaignView(
  tournament: StoredTournament,
  contest: Tournament,
  isPrivate: boolean,
): CampaignView | undefined {
  if (!tournament.campaign) return undefined;
  // Field by field, since the rest is of challenges, which only their two crews may know of.
  const { system, games, challenges, isSolo, locations } = tournament.campaign;
  const crews = tournament.entrants.flatMap((entrant) => {
    const [[list], crew] = [entrant.lists, crewOf(entrant)];
    if (!list || !crew) return [];
    const name = isPrivate || isSolo || isLocked(tournament, list) ? list.name : undefined;
    return { entrant: entrant.id, name, gamesLeft: gamesLeft(contest, entrant.id), ...crew.digest };
  });
  return { system, games, challenges, isSolo, locations, crews };
}

/** For a standing. */
export function figuresOf(
  campaign: CampaignView | undefined,
  entrant: string,
): Pick<CrewDigest, 'reputation' | 'caps' | 'experience'> | undefined {
  const crew = campaign?.crews.find((each) => each.entrant === entrant);
  return crew && { reputation: crew.reputation, caps: crew.caps, experience: crew.experience };
}

export function meetingView(
  tournament: StoredTournament,
  entrants: readonly string[],
  { stage, asked = [], scenario, location }: StoredMeeting,
  hasResult: boolean,
): Meeting {
  const isInPhase = (id: string): boolean => !!crewOf(entrantIn(tournament, id))?.digest.isInStoryPhase;
  const awaits = stage === 'story' ? entrants.filter(isInPhase) : asked;
  return { stage, awaits: hasResult ? [] : awaits, scenario, location };
}

/** The dice and the choices that led to a game. Some are secret until both crews are ready, so none is told sooner. */
export async function linesBefore(
  db: Kysely<Tables>,
  { id, rounds }: StoredTournament,
  game: string,
): Promise<readonly StoryLine[]> {
  const meeting = rounds.flatMap(({ tables }) => tables).find((table) => table.game === game)?.meeting;
  if (meeting?.stage !== 'ready') throw new HttpError(404, 'This campaign has no such game yet');
  return meeting.linesFile ? readLines(db, id, meeting.linesFile) : (meeting.lines ?? []);
}

export function taskOf(facts: Facts, entrant: StoredEntrant): CampaignTask | undefined {
  const { tournament } = facts;
  if (crewOf(entrant)?.digest.isInStoryPhase) return 'story';
  if (!tournament.campaign || tournament.endAirsAt !== null) return undefined;
  const table = openTableOf(tournament, entrant.id);
  if (table) return table.meeting.asked?.includes(entrant.id) ? 'prepare' : undefined;
  const isChallenged = tournament.campaign.offers.some(({ to }) => to === entrant.id);
  return isChallenged && !obstaclesIn(facts)(entrant.id) ? 'answer-challenge' : undefined;
}
