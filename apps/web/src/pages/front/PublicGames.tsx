import type { GameSummary } from '@sandtable/protocol';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { listPublicGames } from '../../net/api.ts';
import { usePolling } from '../../ui/usePolling.ts';
import type { Kit } from '../parts/kit.ts';
import { GameList } from './GameList.tsx';

const REFRESH_MS = 3000;
const NONE =
  'No public game is on just now. Tick “Show on the front page” as you start one, and it will be here.';

/** The games whose hosts have made them public, as they go on. */
export function PublicGames({ kits }: { kits: readonly Kit[] }): VNode {
  const [games, setGames] = useState<GameSummary[]>();
  usePolling(async () => document.hidden || setGames(await listPublicGames()), REFRESH_MS);
  return <GameList title="Live now" page="watch" games={games ?? []} kits={kits} empty={games && NONE} />;
}
