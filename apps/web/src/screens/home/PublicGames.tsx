import type { GameSummary } from '@sandtable/protocol';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ScenarioBundle } from '../../components/scenario-bundle.ts';
import { listPublicGames } from '../../transport/api.ts';
import { usePolling } from '../../ui/usePolling.ts';
import { GameList } from './GameList.tsx';

const REFRESH_MS = 3000;
const NONE =
  'No public game is on just now. Tick “Show on the front page” as you start one, and it will be here.';

/** The games whose hosts have made them public, as they go on. */
export function PublicGames({ bundles }: { bundles: readonly ScenarioBundle[] }): VNode {
  const [games, setGames] = useState<GameSummary[]>();
  usePolling(async () => document.hidden || setGames(await listPublicGames()), REFRESH_MS);
  return (
    <GameList title="Live now" page="watch" games={games ?? []} bundles={bundles} empty={games && NONE} />
  );
}
