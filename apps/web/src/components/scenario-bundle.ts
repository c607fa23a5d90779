import type { Seat } from '@sandtable/engine';
import type { GameSetup, MatchView, ScenarioDetail } from '@sandtable/protocol';
import { useEffect, useState } from 'preact/hooks';
import { pageUrl } from '../browser/address.ts';
import { loadArt } from '../systems/index.ts';
import type { Art } from '../systems/skin.ts';
import { getScenario, getSetup } from '../transport/api.ts';
import { untilAnswered } from '../transport/until-answered.ts';
import type { Loaded } from '../ui/useLoaded.ts';

/** A scenario with the art that draws it: all that a page needs to present one. */
export interface ScenarioBundle extends ScenarioDetail {
  readonly art: Art;
  /** That of a player's own scenario, which the server has yet to see. */
  readonly file?: object;
}

/** The same from a game's own copies, with its table and its forces. */
export type GameBundle = ScenarioBundle & GameSetup;

export function isSolo({ scenario }: ScenarioBundle): boolean {
  return scenario.roles.length === 1;
}

/** What a seat is called. The one that a solo scenario has no role for is the table's. */
export function roleOf({ scenario }: ScenarioBundle, seat: Seat): string {
  return scenario.roles[seat] ?? 'The table';
}

export async function withArt<D extends ScenarioDetail>(detail: D): Promise<D & ScenarioBundle> {
  return { ...detail, art: await loadArt(detail.system.id) };
}

export async function loadBundle(scenarioId: string): Promise<ScenarioBundle> {
  return withArt(await getScenario(scenarioId));
}

export async function loadGameBundle(id: string): Promise<GameBundle> {
  return withArt(await getSetup(id));
}

/** Follows a lobby as its host changes it. The last kit stands until the next has come. */
export function useGameBundle({ id, edition, applicant }: MatchView): Loaded<GameBundle> {
  const [loaded, setLoaded] = useState<Loaded<GameBundle>>({});
  useEffect(() => {
    const outdated = new AbortController();
    const load = (): Promise<GameBundle> => loadGameBundle(id);
    // An error page would take with it whatever the player was in the middle of.
    (loaded.value ? untilAnswered(load, outdated.signal) : load()).then(
      (value) => outdated.signal.aborted || setLoaded({ value }),
      (error: Error) => outdated.signal.aborted || setLoaded({ error }),
    );
    return () => outdated.abort();
  }, [id, edition, applicant]);
  return loaded;
}

export function rulesUrl({ id, scenario }: MatchView): string {
  return pageUrl(`/rules/${scenario.id}${scenario.custom ? `?game=${id}` : ''}`);
}
