import type { Layout, ScenarioHeading } from '@sandtable/engine';
import {
  cutRoundsOf,
  type RoundPlanRequest,
  type RoundPlanView,
  swissRoundsIn,
  TOURNAMENT_LIMITS,
  type TournamentView,
} from '@sandtable/protocol';
import type { IdOrFile } from '../../../transport/api.ts';
import { ApiError } from '../../../transport/call.ts';
import { loadSaved, type Shelf } from './catalogue.ts';

/** A round as the form has it. */
export interface RoundChoice extends RoundPlanView {
  /** The index of the event's plan that this still is. The server has that plan's files, and the form does not. */
  readonly keep?: number | undefined;
  /** The scenario's key, if it is from the library. */
  readonly saved?: string | undefined;
  /** Without it, the table is the one that `layout` names, or else the scenario's first. */
  readonly table?: { readonly layout: Layout; readonly choice: IdOrFile } | undefined;
}

export function roundOn(
  { id, name, system }: ScenarioHeading,
  isHidden = false,
  saved?: string,
): RoundChoice {
  return { system, isHidden, saved, scenario: { id, name, system, ...(saved && { custom: true }) } };
}

/**
 * The rounds that an event already has. A cut, or a league or a knockout that is under way, lists all its rounds, though
 * they may go through its plans again, so that any later one can be changed.
 */
export function keptRounds({ format, cut, plans, rounds, roundCount }: TournamentView): RoundChoice[] {
  const cutStart = cut > 0 ? swissRoundsIn(plans) : Infinity;
  const underWay = format !== 'swiss' && rounds.length > 0 ? roundCount : 0;
  const listed = Math.min(cut > 0 ? cutStart + cutRoundsOf(cut) : underWay, TOURNAMENT_LIMITS.rounds);
  return Array.from({ length: Math.max(plans.length, listed) }, (_, index) => {
    const keep = index % plans.length;
    return { ...(plans[keep] as RoundPlanView), keep, isInCut: index >= cutStart || undefined };
  });
}

/** Puts every round on one system's scenarios, each in turn. */
export function onShelf(
  rounds: readonly Pick<RoundChoice, 'isHidden' | 'isInCut'>[],
  { scenarios }: Shelf,
): RoundChoice[] {
  return rounds.flatMap(({ isHidden, isInCut }, index) => {
    const scenario = scenarios[index % scenarios.length];
    return scenario ? { ...roundOn(scenario, isHidden), isInCut } : [];
  });
}

/** A round like `last`, on whichever of its system's scenarios has been used least. */
function roundAfter(
  last: RoundChoice | undefined,
  rounds: readonly RoundChoice[],
  shelves: readonly Shelf[],
): RoundChoice | undefined {
  const uses = ({ id }: ScenarioHeading): number =>
    rounds.filter(({ scenario }) => scenario?.id === id).length;
  const { scenarios = [] } = shelves.find(({ id }) => id === last?.system) ?? {};
  const [next] = [...scenarios].sort((first, second) => uses(first) - uses(second));
  return next && roundOn(next, last?.isHidden);
}

/** The new round goes before those of the cut. */
export function withAnotherRound(rounds: readonly RoundChoice[], shelves: readonly Shelf[]): RoundChoice[] {
  const place = swissRoundsIn(rounds);
  const added = roundAfter(rounds[place - 1], rounds, shelves);
  return [...rounds.slice(0, place), ...(added ? [added] : []), ...rounds.slice(place)];
}

/** Adds or removes rounds at the end, until the cut has one for each of its own. */
export function withCut(
  rounds: readonly RoundChoice[],
  cut: number,
  shelves: readonly Shelf[],
): RoundChoice[] {
  const length = Math.min(swissRoundsIn(rounds) + cutRoundsOf(cut), TOURNAMENT_LIMITS.rounds);
  const added = rounds.length < length && roundAfter(rounds.at(-1), rounds, shelves);
  return added ? withCut([...rounds, { ...added, isInCut: true }], cut, shelves) : rounds.slice(0, length);
}

/** A scenario from the library is sent as it is now. */
export async function requestOf(rounds: readonly RoundChoice[]): Promise<RoundPlanRequest[]> {
  const library = rounds.some(({ saved }) => saved) ? await loadSaved() : [];
  return rounds.map((round, index) => {
    const { keep, isHidden: hidden, saved, table, layout, settings } = round;
    const inCut = round.isInCut ?? false;
    if (keep !== undefined) return { keep, hidden, inCut };
    const scenario = saved ? library.find(({ key }) => key === saved)?.bundle.file : round.scenario?.id;
    if (!scenario)
      throw new ApiError(404, `Round ${index + 1}’s scenario has left your library, or needs mending.`);
    return { scenario, layout: table?.choice ?? layout?.id, settings, hidden, inCut } as RoundPlanRequest;
  });
}
