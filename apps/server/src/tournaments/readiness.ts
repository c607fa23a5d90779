// Whether an entrant can be paired, and what they are called.

import type { StoredEntrant, StoredList, StoredTournament } from '../storage/tournaments.ts';
import { hasRetired } from './campaign/crews.ts';

export function systemsOf({ plans }: Pick<StoredTournament, 'plans'>): string[] {
  return [...new Set(plans.map(({ system }) => system))];
}

export function listFor({ lists }: StoredEntrant, system: string): StoredList | undefined {
  return lists.find((list) => list.system === system);
}

/** A person whose player has been deleted, or merged with another entrant's, can never come back. */
export function isGone({ bot, player }: StoredEntrant): boolean {
  return !bot && !player;
}

export function hasDroppedOut(entrant: StoredEntrant): boolean {
  return entrant.dropAirsAt !== null || isGone(entrant);
}

export function nameOf({ name, place }: StoredEntrant): string {
  return name || `Entrant ${place}`;
}

export function namesIn({ entrants }: StoredTournament): (id: string) => string {
  const names = new Map(entrants.map((entrant) => [entrant.id, nameOf(entrant)]));
  return (id) => names.get(id) ?? '';
}

/** The ids of all who have had a table or a bye. */
export function pairedIn({ rounds }: StoredTournament): Set<string> {
  const paired = new Set<string>();
  for (const { tables, bye } of rounds) {
    for (const { entrants } of tables) paired.add(entrants[0]).add(entrants[1]);
    if (bye) paired.add(bye);
  }
  return paired;
}

export function hasBeenPaired(tournament: StoredTournament, { id }: StoredEntrant): boolean {
  return pairedIn(tournament).has(id);
}

/** Where a system is first played. */
function firstUseOf({ plans }: StoredTournament, system: string): string {
  const index = plans.findIndex((plan) => plan.system === system);
  return plans[index]?.isInCut ? 'the cut' : `round ${index + 1}`;
}

/** Why somebody who has not dropped out would be left out of the next round. */
export function waitsFor(tournament: StoredTournament, entrant: StoredEntrant): string | undefined {
  const systems = systemsOf(tournament);
  for (const system of systems) {
    const list = systems.length > 1 ? `list for ${firstUseOf(tournament, system)}` : 'list';
    const status = listFor(entrant, system)?.status;
    if (!status) return `No ${list} yet`;
    if (status === 'sent-back') return `The ${list} was sent back`;
    if (status === 'handed-in') return `The ${list} waits for the organiser`;
  }
  if (hasRetired(entrant)) return 'The crew has retired';
  return tournament.terms.needsCheckIn && !entrant.isCheckedIn ? 'Not checked in' : undefined;
}
