import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { pageUrl } from '../../../browser/address.ts';
import { Loading, MissingGame } from '../../../components/MessagePage.tsx';
import { allSecretsFor, viewerToken } from '../../../storage/hosting.ts';
import { takeSecretFromAddress } from '../../../storage/seats.ts';
import { useReloadOnNewFragment } from '../../../ui/useReloadOnNewFragment.ts';
import { Lobby } from '../../lobby/Lobby.tsx';
import { readSettings } from '../settings.ts';
import { useFeed } from '../useFeed.ts';
import { Desk } from './Desk.tsx';
import { casterSecret, rememberCasterSecret } from './secret.ts';

/** The spectator's screen, for one whose overlays look where they look. Like them, it may go on to a rematch. */
export function CastPage({ id }: { id: string }): VNode {
  useReloadOnNewFragment();
  const [caster] = useState(() => {
    takeSecretFromAddress(id, rememberCasterSecret);
    return casterSecret(id);
  });
  const { rematch } = readSettings(location.search);
  const feed = useFeed(id, rematch, (game) => ({
    caster,
    token: viewerToken(),
    secrets: allSecretsFor(game),
  }));
  const match = feed.store.match.value;
  if (feed.store.status.value === 'missing') return <MissingGame />;
  if (!match) return <Loading text="Connecting…" />;
  if (!feed.store.state.value) return <Lobby key={match.id} connection={feed} match={match} />;
  const overlays = pageUrl(`/stream/${id}?camera=caster&rematch=${rematch ? 'on' : 'off'}`);
  return <Desk key={match.id} feed={feed} overlays={overlays} />;
}
