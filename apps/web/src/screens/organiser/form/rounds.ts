import type { Layout, ScenarioHeading } from '@sandtable/engine';
import {
  type RoundPlanRequest,
  type RoundPlanView,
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
 * The rounds that an event already has. A league or a knockout that is under way lists all its rounds, though they go
 * through its plans again, so that any later one can be changed.
 */
export function keptRounds({ format, plans, rounds, roundCount }: TournamentView): RoundChoice[] {
  const listed = format !== 'swiss' && rounds.length > 0 ? Math.min(roundCount, TOURNAMENT_LIMITS.rounds) : 0;
  return Array.from({ length: Math.max(plans.length, listed) }, (_, index) => {
    const keep = index % plans.length;
    return { ...(plans[keep] as RoundPlanView), keep };
  });
}

/** Puts every round on one system's scenarios, each in turn. */
export function onShelf(
  rounds: readonly Pick<RoundChoice, 'isHidden'>[],
  { scenarios }: Shelf,
): RoundChoice[] {
  return rounds.flatMap(({ isHidden }, index) => {
    const scenario = scenarios[index % scenarios.length];
    return scenario ? roundOn(scenario, isHidden) : [];
  });
}

/** Adds a round like the last, on whichever of its system's scenarios has been used least. */
export function withAnotherRound(rounds: readonly RoundChoice[], shelves: readonly Shelf[]): RoundChoice[] {
  const last = rounds.at(-1);
  const uses = ({ id }: ScenarioHeading): number =>
    rounds.filter(({ scenario }) => scenario?.id === id).length;
  const { scenarios = [] } = shelves.find(({ id }) => id === last?.system) ?? {};
  const [next] = [...scenarios].sort((first, second) => uses(first) - uses(second));
  return [...rounds, ...(next ? [roundOn(next, last?.isHidden)] : [])];
}

/** A scenario from the library is sent as it is now. */
export async function requestOf(rounds: readonly RoundChoice[]): Promise<RoundPlanRequest[]> {
  const library = rounds.some(({ saved }) => saved) ? await loadSaved() : [];
  return rounds.map((round, index) => {
    const { keep, isHidden: hidden, saved, table, layout, settings } = round;
    if (keep !== undefined) return { keep, hidden };
    const scenario = saved ? library.find(({ key }) => key === saved)?.bundle.file : round.scenario?.id;
    if (!scenario)
      throw new ApiError(404, `Round ${index + 1}’s scenario has left your library, or needs mending.`);
    return { scenario, layout: table?.choice ?? layout?.id, settings, hidden } as RoundPlanRequest;
  });
}
