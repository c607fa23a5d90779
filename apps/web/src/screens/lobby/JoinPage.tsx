import { SEATS } from '@sandtable/engine';
import { type Application, type InvitationCheck, OPEN_INVITATION } from '@sandtable/protocol';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import {
  LoadFailure,
  Loading,
  MessagePage,
  RemovedLobby,
  WatchInstead,
} from '../../components/MessagePage.tsx';
import { type GameBundle, loadGameBundle, useGameBundle } from '../../components/scenario-bundle.ts';
import { token } from '../../storage/parsers.ts';
import { hasSeat, offeredSecret } from '../../storage/seats.ts';
import { checkInvitation, getApplication } from '../../transport/api.ts';
import { hasStatus } from '../../transport/call.ts';
import { fetchOwnSecrets } from '../../transport/own-secrets.ts';
import { useLoaded } from '../../ui/useLoaded.ts';
import { usePolling } from '../../ui/usePolling.ts';
import { useReloadOnNewFragment } from '../../ui/useReloadOnNewFragment.ts';
import { ChallengeClosed, JoinForm, SeatTaken, Withdrawn } from './JoinForm.tsx';
import { useTableFetched } from './useTableFetched.ts';

const REFRESH_MS = 2000;

interface Invited extends InvitationCheck {
  readonly invitation: string;
  readonly isWaiting: boolean;
}

/** Moves the invitation from the address bar, where a stream would show it, to where it survives a refresh. */
function takeInvitation(): string {
  if (location.hash)
    history.replaceState({ ...history.state, invitation: location.hash.slice(1) }, '', location.pathname);
  return history.state?.invitation ?? '';
}

/** A Join that was lost, or that the host has yet to accept, leaves a secret behind but no seat. */
async function applicationStatus(id: string): Promise<Application['status'] | undefined> {
  if (offeredSecret(id) !== undefined) return getApplication(id);
  return hasSeat(id) ? 'seated' : undefined;
}

/** Null for someone who already has a seat, and is on their way to it. */
async function openInvitation(id: string, onSeated: () => void): Promise<Invited | null> {
  const given = takeInvitation();
  // A challenge needs none.
  const tried = token(given) ?? OPEN_INVITATION;
  const { valid, match } = await checkInvitation(id, tried);
  const invitation = valid ? tried : given;
  // The player may have taken a seat on another device.
  if (!valid && !hasSeat(id)) await fetchOwnSecrets(id);
  // Asked second, so that a seat which has just been taken is known to be this guest's, if it is.
  const application = await applicationStatus(id);
  if (application !== 'seated') return { invitation, valid, match, isWaiting: application === 'waiting' };
  onSeated();
  return null;
}

interface OpenProps {
  readonly first: Invited;
  readonly firstBundle: GameBundle | undefined;
  onSeated(): void;
}

/** Polls for the host's changes, so that the guest agrees to the game as it now is. */
function OpenInvitation({ first, firstBundle, onSeated }: OpenProps): VNode {
  const { invitation, isWaiting } = first;
  const [{ match, valid }, setLatest] = useState(first);
  const [isRemoved, setRemoved] = useState(false);
  const { value: bundle, error } = useGameBundle(match, firstBundle);
  useTableFetched(valid ? bundle : undefined);
  // After this guest presses Join, a filled seat may be their own, so it is not reported as taken.
  const [hasAsked, setHasAsked] = useState(isWaiting);

  async function refresh(): Promise<void> {
    if (document.hidden || isRemoved) return;
    const latest = await openInvitation(match.id, onSeated).catch(
      (failure) => void setRemoved(hasStatus(failure, 404)),
    );
    if (latest) setLatest(latest);
  }
  usePolling(refresh, REFRESH_MS);

  if (invitation === OPEN_INVITATION && (isRemoved || (!valid && !hasAsked))) return <ChallengeClosed />;
  if (isRemoved) return <RemovedLobby />;
  const seat = SEATS.find((each) => match.seats[each].occupant === 'open');
  if (seat === undefined && !hasAsked) return <SeatTaken id={match.id} />;
  if (!invitation && !hasAsked) {
    const text = 'The end of this link is missing. Ask the host to send all of it.';
    return <WatchInstead id={match.id} title="Half an invitation" text={text} />;
  }
  if (!valid && !hasAsked) return <Withdrawn id={match.id} />;
  if (error) return <LoadFailure error={error} missing={<RemovedLobby />} />;
  if (!bundle) return <Loading text="Opening the invitation…" />;
  return (
    <JoinForm
      invitation={invitation}
      match={match}
      bundle={bundle}
      seat={seat ?? 1}
      wasWaiting={isWaiting}
      onAsking={setHasAsked}
      onSeated={onSeated}
    />
  );
}

/** Opening an invitation takes nothing, so a chat's link preview is harmless. Only Join takes the seat. */
export function JoinPage({ id, onSeated }: { id: string; onSeated(): void }): VNode {
  useReloadOnNewFragment();
  // If the bundle fails, `useGameBundle` tries again and says why.
  const { value: [invited, bundle] = [], error } = useLoaded(() =>
    Promise.all([openInvitation(id, onSeated), loadGameBundle(id).catch(() => undefined)]),
  );
  const text = 'The host has removed the game and withdrawn its invitation, or part of the link is missing.';
  const missing =
    takeInvitation() === OPEN_INVITATION ? (
      <ChallengeClosed />
    ) : (
      <MessagePage title="No such game" text={text} />
    );
  if (error) return <LoadFailure error={error} missing={missing} />;
  return invited ? (
    <OpenInvitation first={invited} firstBundle={bundle} onSeated={onSeated} />
  ) : (
    <Loading text="Opening the invitation…" />
  );
}
