import { loadRules } from '@sandtable/systems';
import { useEffect } from 'preact/hooks';
import type { ScenarioBundle } from '../../components/scenario-bundle.ts';
import { fetchSkin } from '../../systems/index.ts';

/** Fetches a game's code while its players get ready. A failure is left for the table to report. */
export function useTableFetched(bundle: ScenarioBundle | undefined): void {
  useEffect(() => {
    if (!bundle) return;
    const { scenario, system } = bundle;
    void Promise.allSettled([
      import('../game/GameScreen.tsx'),
      loadRules(scenario),
      fetchSkin(scenario.system, scenario),
      ...(system.isRefereed
        ? []
        : [import('../game/open/drawing/index.ts'), import('../game/open/index.tsx')]),
    ]);
  }, [bundle?.system.id]);
}
