import { SEATS } from '@sandtable/engine';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { pageUrl } from '../../browser/address.ts';
import {
  LoadFailure,
  Loading,
  MissingGame,
  RemovedLobby,
  WatchInstead,
} from '../../components/MessagePage.tsx';
import { rememberStatus } from '../../storage/game-keys.ts';
import { allSecretsFor, hostSecrets, rememberHostSecret, viewerToken } from '../../storage/hosting.ts';
import { offeredSecret, rememberSeat, secretsFor, takeSecretFromAddress } from '../../storage/seats.ts';
import { goTo } from '../../storage/tab.ts';
import { getApplication, getOwnGame, getRecord } from '../../transport/api.ts';
import { claimSeats } from '../../transport/claim-seats.ts';
import { findSecret } from '../../transport/own-secrets.ts';
import type { Connection } from '../../transport/store.ts';
import { untilAnswered } from '../../transport/until-answered.ts';
import { Lazy } from '../../ui/Lazy.tsx';
import { useLoaded } from '../../ui/useLoaded.ts';
import { useReloadOnNewFragment } from '../../ui/useReloadOnNewFragment.ts';
import { Lobby } from '../lobby/Lobby.tsx';
import { reportLooking } from './report-looking.ts';

type Mode = 'play' | 'watch' | 'replay';

/** A player need not wait out the delay to replay their own game. */
async function replayAheadOfAudience(id: string): Promise<Connection | undefined> {
  const [secret] = secretsFor(id);
  const own = secret && (await getOwnGame(id).catch(() => undefined));
  const isAhead = own && own.status === 'finished' && own.match.audience.delaySeconds > 0;
  if (!isAhead) return undefined;
  const { openRecord } = await import('../../transport/from-record.ts');
  return openRecord(await getRecord(id, secret), own.match);
}

function leaveFor(path: string): Promise<never> {
  goTo(pageUrl(path), { replace: true });
  return new Promise(() => {});
}

/** Makes the player's seat this tab's. The address may say which, if they have both. The host of a game of bots watches. */
async function findSeat(id: string): Promise<void> {
  const named = new URLSearchParams(location.search).get('seat');
  const seat = SEATS.find((each) => `${each}` === named) ?? null;
  const secret = await untilAnswered(() => findSecret(id, { seat }));
  if (secret && seat !== null) rememberSeat(id, secret);
  if (!secret && hostSecrets(id).length > 0) await leaveFor(`/watch/${id}`);
}

/** Sends a guest who still awaits approval back to the join page. Connecting would fail and discard their secret. */
async function awaitHost(id: string): Promise<void> {
  const application = offeredSecret(id) && (await untilAnswered(() => getApplication(id)));
  if (application === 'waiting' && offeredSecret(id) === secretsFor(id)[0]) await leaveFor(`/join/${id}`);
}

/** Each transport's client is fetched only by those who use it. The connection lasts as long as the page. */
async function connect(id: string, mode: Mode): Promise<Connection> {
  const replay = mode === 'replay' && (await replayAheadOfAudience(id));
  if (replay) return replay;
  if (mode !== 'play') {
    takeSecretFromAddress(id, rememberHostSecret);
    return (await import('../../transport/watch.ts')).connectAsSpectator(id, {
      token: viewerToken(),
      secrets: allSecretsFor(id),
    });
  }
  takeSecretFromAddress(id);
  const [{ connectAsPlayer }] = await Promise.all([
    import('../../transport/play.ts'),
    findSeat(id).then(() => awaitHost(id)),
  ]);
  return connectAsPlayer(id);
}

/** A replay starts at the revision that its link names, or else at the first. */
function momentInAddress(): number {
  return Math.trunc(Number(new URLSearchParams(location.search).get('at'))) || 1;
}

/** Everything about one game, for a player or a spectator. */
export function MatchPage({ id, mode }: { id: string; mode: Mode }): VNode {
  useReloadOnNewFragment();
  const { value: connection, error: connectionError } = useLoaded(() => connect(id, mode));
  // Imported at once, so that the game screen is ready by the time the lobby fills.
  const { value: screen, error: screenError } = useLoaded(() => import('../game/GameScreen.tsx'));

  const error = connectionError ?? screenError;
  const link = connection?.store.status.value;
  const match = connection?.store.match.value;
  const status = link === 'missing' ? link : match?.status;
  useEffect(() => status && rememberStatus(id, status), [status]);
  // After a failure, the next page tries again.
  useEffect(() => {
    if (link === 'live' && allSecretsFor(id).length > 0) claimSeats().catch(() => {});
  }, [link]);
  useEffect(() => connection && reportLooking(id, connection), [connection]);
  const turnedAway = link === 'missing' || link === 'refused';

  if (connection && screen && match && match.status !== 'waiting' && !turnedAway) {
    return (
      <screen.GameScreen connection={connection} moment={mode === 'replay' ? momentInAddress() : undefined} />
    );
  }
  if (error) return <LoadFailure error={error} missing={<MissingGame />} />;
  if (link === 'missing')
    return match?.status === 'waiting' && !match.fixture ? <RemovedLobby /> : <MissingGame />;
  if (link === 'refused') {
    const text =
      'You have no seat in this game, or its link has been replaced. ' +
      'To play, open your newest link or an invitation, or link this device to the one that you played on.';
    return <WatchInstead id={id} title="Not your seat" text={text} />;
  }
  if (connection && match?.fixture && match.status === 'waiting') {
    return (
      <Lazy
        load={async () => (await import('../lobby/fixture/FixtureLobby.tsx')).FixtureLobby}
        props={{ connection, match, fixture: match.fixture }}
      />
    );
  }
  if (connection && match?.status === 'waiting') return <Lobby connection={connection} match={match} />;
  return (
    <Loading text={link === 'reconnecting' ? 'The server is not answering. Still trying…' : 'Connecting…'} />
  );
}
