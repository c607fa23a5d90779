import type { GameSummary } from '@sandtable/protocol';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { listPublicGames } from '../../net/api.ts';
import type { Kit } from '../parts/kit.ts';
import { GameList } from './GameList.tsx';

const REFRESH_MS = 3000;

/** The games whose hosts have made them public, as they go on. */
export function PublicGames({ kits }: { kits: readonly Kit[] }): VNode {
  const [games, setGames] = useState<GameSummary[]>([]);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let isShown = true;
    async function refresh(): Promise<void> {
      // While the server is away, the list stays as it was.
      if (!document.hidden) await listPublicGames().then(setGames, () => {});
      if (isShown) timer = setTimeout(refresh, REFRESH_MS);
    }
    void refresh();
    return () => {
      isShown = false;
      clearTimeout(timer);
    };
  }, []);
  return <GameList title="Live now" page="watch" games={games} kits={kits} />;
}
