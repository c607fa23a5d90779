import type { Layout, ScenarioHeading } from '@sandtable/engine';
import type { RoundPlanRequest, RoundPlanView } from '@sandtable/protocol';
import type { IdOrFile } from '../../../transport/api.ts';
import { ApiError } from '../../../transport/call.ts';
import type { Catalogue, Shelf } from './catalogue.ts';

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

/** The rounds that an event already has. */
export function keptRounds(plans: readonly RoundPlanView[]): RoundChoice[] {
  return plans.map((plan, keep) => ({ ...plan, keep }));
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

export function requestOf(
  rounds: readonly RoundChoice[],
  catalogue: Pick<Catalogue, 'saved'>,
): RoundPlanRequest[] {
  return rounds.map(
    ({ keep, isHidden: hidden, saved, scenario: heading, table, layout, settings }, index) => {
      if (keep !== undefined) return { keep, hidden };
      const scenario = saved ? catalogue.saved.find(({ key }) => key === saved)?.bundle.file : heading?.id;
      if (!scenario)
        throw new ApiError(404, `Round ${index + 1}’s scenario is not in your library. Choose another.`);
      return { scenario, layout: table?.choice ?? layout?.id, settings, hidden } as RoundPlanRequest;
    },
  );
}
