import type { MatchView } from '@sandtable/protocol';
import type { VNode } from 'preact';
import { describeDelay } from '../../components/describe-delay.ts';
import { LoadFailure, Loading, RemovedLobby } from '../../components/MessagePage.tsx';
import { PreGamePage } from '../../components/PreGamePage.tsx';
import { useGameBundle } from '../../components/scenario-bundle.ts';
import type { Connection, GameStore } from '../../transport/store.ts';
import { Banner } from '../../ui/Banner.tsx';
import { HostLobby } from './HostLobby.tsx';
import { useTableFetched } from './useTableFetched.ts';

function statusOf({ seat, match }: GameStore): string {
  const delay = match.value?.audience.delaySeconds ?? 0;
  if (seat.value !== null) {
    if (match.value?.applicant) return 'Starts when you accept their list';
    return match.value?.challenge
      ? 'Waiting for someone to take your challenge'
      : 'Waiting for your opponent to join';
  }
  return delay > 0
    ? `Starts here ${describeDelay(delay)} after play begins`
    : 'Starts when both players are here';
}

/** A game with a seat still open. The host sets it up, and spectators see it take shape. */
export function Lobby({ connection, match }: { connection: Connection; match: MatchView }): VNode {
  const { store, player } = connection;
  const { value: bundle, error } = useGameBundle(match);
  useTableFetched(bundle);
  if (error) return <LoadFailure error={error} missing={<RemovedLobby />} />;
  if (!bundle) return <Loading text="Connecting…" />;

  const [seat, status] = [store.seat.value, statusOf(store)];
  return (
    <>
      {store.status.value === 'reconnecting' && (
        <Banner title="Connection lost.">Reconnecting… The game and its links will still work.</Banner>
      )}
      {player && seat !== null ? (
        <HostLobby bundle={bundle} match={match} store={store} player={player} seat={seat} status={status} />
      ) : (
        <PreGamePage bundle={bundle} match={match} seat={null} title="Starting soon" status={status} />
      )}
    </>
  );
}
