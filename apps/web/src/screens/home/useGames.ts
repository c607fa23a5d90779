import type { ChallengeList, GameSummary } from '@sandtable/protocol';
import { useEffect, useState } from 'preact/hooks';
import { listPublicGames } from '../../transport/api.ts';
import { listChallenges } from '../../transport/challenges.ts';
import { usePolling } from '../../ui/usePolling.ts';
import { forgetDeletedGames } from './forget-deleted.ts';
import { type OwnGames, useOwnGames } from './useOwnGames.ts';

const REFRESH_MS = 3000;
/** The longest that the rest of the page waits for the games above it. */
const PATIENCE_MS = 2000;
/** More than are shown, so that the finished ones are reached, and any offers of a rematch among them. */
const OWN_GAMES = 50;

export interface Games {
  readonly own: OwnGames;
  /** The games whose hosts have made them public. Undefined until the server has said. */
  readonly live: readonly GameSummary[] | undefined;
  readonly open: ChallengeList | undefined;
  /** False while the lists may yet take their first shape, and so move what is under them. */
  readonly isSettled: boolean;
}

/** The front page's games, kept current. */
export function useGames(): Games {
  const own = useOwnGames(OWN_GAMES);
  const [live, setLive] = useState<GameSummary[]>();
  const [open, setOpen] = useState<ChallengeList>();
  const [isOverdue, setOverdue] = useState(false);
  const hasOwn = own.games !== undefined;
  useEffect(() => void setTimeout(() => setOverdue(true), PATIENCE_MS), []);
  useEffect(() => void (hasOwn && forgetDeletedGames()), [hasOwn]);
  usePolling(async () => document.hidden || setLive(await listPublicGames()), REFRESH_MS);
  usePolling(async () => document.hidden || setOpen(await listChallenges()), REFRESH_MS);
  return { own, live, open, isSettled: isOverdue || (hasOwn && live !== undefined && open !== undefined) };
}
