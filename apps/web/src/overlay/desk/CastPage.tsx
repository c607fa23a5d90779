import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Game } from '../../game/GameScreen.tsx';
import { sitDown } from '../../game/sit-down.ts';
import { secretsOf, viewerToken } from '../../net/hosting.ts';
import { takeSecretFromAddress } from '../../net/seats.ts';
import type { Watching } from '../../net/store.ts';
import { LoadFailure, Loading, MissingGame } from '../../pages/parts/Notice.tsx';
import { useReloadOnNewFragment } from '../../pages/parts/useReloadOnNewFragment.ts';
import { Lobby } from '../../pages/table/Lobby.tsx';
import { useLoaded } from '../../ui/useLoaded.ts';
import { useFeed } from '../useFeed.ts';
import { Desk } from './Desk.tsx';
import { casterSecret, rememberCasterSecret } from './secret.ts';

function Casting({ id, feed }: { id: string; feed: Watching }): VNode {
  const { value: sitting, error } = useLoaded(() => sitDown(feed));
  if (error) return <LoadFailure error={error} />;
  if (!sitting) return <Loading text="Setting the table…" />;
  return <Game sitting={sitting} overTable={(view) => <Desk id={id} sitting={sitting} view={view} />} />;
}

/** The spectator's screen, for one whose overlays look where they look. It goes on into a rematch, as they do. */
export function CastPage({ id }: { id: string }): VNode {
  useReloadOnNewFragment();
  const [caster] = useState(() => {
    takeSecretFromAddress(id, rememberCasterSecret);
    return casterSecret(id);
  });
  const feed = useFeed(id, (game) => ({ caster, token: viewerToken(), secrets: secretsOf(game) }));
  const match = feed.store.match.value;
  if (feed.store.link.value === 'missing') return <MissingGame />;
  if (!match) return <Loading text="Connecting…" />;
  if (!feed.store.state.value) return <Lobby key={match.id} connection={feed} match={match} />;
  return <Casting key={match.id} id={id} feed={feed} />;
}
