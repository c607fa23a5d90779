import { SEATS } from '@sandtable/engine';
import type { Application, MatchView } from '@sandtable/protocol';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { pageUrl } from '../../browser/address.ts';
import { LoadFailure, Loading, MissingGame, WatchInstead } from '../../components/MessagePage.tsx';
import { useGameBundle } from '../../components/scenario-bundle.ts';
import { hasSeat, offeredSecret } from '../../storage/seats.ts';
import { goTo } from '../../storage/tab.ts';
import { getApplication, getGame } from '../../transport/api.ts';
import { useLoaded } from '../../ui/useLoaded.ts';
import { usePolling } from '../../ui/usePolling.ts';
import { useReloadOnNewFragment } from '../../ui/useReloadOnNewFragment.ts';
import { JoinForm, SeatTaken } from './JoinForm.tsx';

const REFRESH_MS = 2000;

interface Invited {
  readonly invitation: string;
  readonly match: MatchView;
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
async function openInvitation(id: string): Promise<Invited | null> {
  const invitation = takeInvitation();
  const [{ match }, application] = await Promise.all([getGame(id), applicationStatus(id)]);
  if (application !== 'seated') return { invitation, match, isWaiting: application === 'waiting' };
  goTo(pageUrl(`/play/${id}`), { replace: true });
  return null;
}

/** Polls for the host's changes, so that the guest agrees to the game as it now is. */
function OpenInvitation({ invitation, match: first, isWaiting }: Invited): VNode {
  const [match, setMatch] = useState(first);
  const { value: bundle, error } = useGameBundle(match);
  // After this guest presses Join, a filled seat may be their own, so it is not reported as taken.
  const [hasAsked, setHasAsked] = useState(isWaiting);
  usePolling(async () => document.hidden || setMatch((await getGame(first.id)).match), REFRESH_MS);

  const seat = SEATS.find((each) => match.seats[each].occupant === 'open');
  if (seat === undefined && !hasAsked) return <SeatTaken id={match.id} />;
  if (!invitation && !hasAsked) {
    const text = 'The end of this link is missing. Ask the host to send all of it.';
    return <WatchInstead id={match.id} title="Half an invitation" text={text} />;
  }
  if (error) return <LoadFailure error={error} />;
  if (!bundle) return <Loading text="Opening the invitation…" />;
  return (
    <JoinForm
      invitation={invitation}
      match={match}
      bundle={bundle}
      seat={seat ?? 1}
      wasWaiting={isWaiting}
      onAsking={setHasAsked}
    />
  );
}

/** Opening an invitation takes nothing, so a chat's link preview is harmless. Only Join takes the seat. */
export function JoinPage({ id }: { id: string }): VNode {
  useReloadOnNewFragment();
  const { value: invited, error } = useLoaded(() => openInvitation(id));
  if (error) return <LoadFailure error={error} missing={<MissingGame />} />;
  return invited ? <OpenInvitation {...invited} /> : <Loading text="Opening the invitation…" />;
}
