import type { Seat } from '@sandtable/engine';
import type { GameSetup, MatchView, ScenarioDetail } from '@sandtable/protocol';
import { useEffect, useState } from 'preact/hooks';
import { pageUrl } from '../browser/address.ts';
import { loadArt } from '../systems/index.ts';
import type { Art } from '../systems/skin.ts';
import { getScenario, getSetup, type IdOrFile } from '../transport/api.ts';
import { untilAnswered } from '../transport/until-answered.ts';
import type { Loaded } from '../ui/useLoaded.ts';

/** A scenario with the art that draws it: all that a page needs to present one. */
export interface ScenarioBundle extends ScenarioDetail {
  readonly art: Art;
  /** The parsed file of a player's own scenario, which the server has not seen yet. */
  readonly file?: object;
}

/** A bundle made from a game's own copy of its scenario, with the game's layout and forces. */
export type GameBundle = ScenarioBundle & GameSetup;

/** What a new game is told of its scenario. */
export function idOrFileOf({ file, scenario }: ScenarioBundle): IdOrFile {
  return file ?? scenario.id;
}

export function isSolo({ scenario }: ScenarioBundle): boolean {
  return scenario.roles.length === 1;
}

/** The name of a seat's role. In a solo scenario the automatic side has none, and is called "The table". */
export function roleOf({ scenario }: ScenarioBundle, seat: Seat): string {
  return scenario.roles[seat] ?? 'The table';
}

function hasMarkers({ tokens, unplaced = [] }: ScenarioDetail['scenario']): boolean {
  return [...tokens, ...unplaced].some(({ kind }) => kind === 'marker');
}

/** An editor sets `paintsMarkers`, since it may draw one before it has a bundle with any. */
export async function withArt<D extends ScenarioDetail>(
  detail: D,
  paintsMarkers = hasMarkers(detail.scenario),
): Promise<D & ScenarioBundle> {
  return { ...detail, art: await loadArt(detail.system.id, paintsMarkers) };
}

const shipped = new Map<string, Promise<ScenarioBundle>>();

/** A scenario that ships. It is fetched once, unless that fails. */
export function loadBundle(scenarioId: string): Promise<ScenarioBundle> {
  const bundle = shipped.get(scenarioId) ?? getScenario(scenarioId).then(withArt);
  shipped.set(scenarioId, bundle);
  bundle.catch(() => shipped.delete(scenarioId));
  return bundle;
}

export async function loadGameBundle(id: string): Promise<GameBundle> {
  return withArt(await getSetup(id));
}

/**
 * Loads again whenever the host changes the lobby. The previous bundle is returned until the next arrives. A guest may
 * have fetched the `first` already.
 */
export function useGameBundle({ id, edition, applicant }: MatchView, first?: GameBundle): Loaded<GameBundle> {
  const [loaded, setLoaded] = useState<Loaded<GameBundle>>(first ? { value: first } : {});
  useEffect(() => {
    if (first?.edition === edition) return undefined;
    const outdated = new AbortController();
    const load = (): Promise<GameBundle> => loadGameBundle(id);
    // After the first load, retry through an outage: an error page would discard the player's input.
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
