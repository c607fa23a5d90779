import { forcesFor, opponent, SEATS, type Seat } from '@sandtable/engine';
import type { MatchView, SeatView } from '@sandtable/protocol';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { pageUrl } from '../net/address.ts';
import { ApiError, getOwnGame, joinGame } from '../net/api.ts';
import { hasSeat, offeredSecret } from '../net/seats.ts';
import { useLoaded } from '../ui/useLoaded.ts';
import { Briefing } from './parts/Briefing.tsx';
import { ForceChoice, ForceSheet } from './parts/choices.tsx';
import { type Kit, loadKit } from './parts/kit.ts';
import { NameField, rememberedName } from './parts/NameField.tsx';
import { LoadFailure, Loading, MissingGame, WatchInstead } from './parts/Notice.tsx';
import { Problem } from './parts/Page.tsx';
import { useDeparture } from './parts/useDeparture.ts';
import { useReloadOnNewFragment } from './parts/useReloadOnNewFragment.ts';

interface Invited {
  readonly invitation: string;
  readonly match: MatchView;
  readonly kit: Kit;
}

/** Moves the invitation from the address bar, where a stream would show it, to where it survives a refresh. */
function takeInvitation(): string {
  if (location.hash) history.replaceState({ invitation: location.hash.slice(1) }, '', location.pathname);
  return history.state?.invitation ?? '';
}

/** Null for someone who already has a seat, and is on their way to it. */
async function openInvitation(id: string): Promise<Invited | null> {
  const invitation = takeInvitation();
  const { match } = await getOwnGame(id);
  // A Join that never reached the server leaves a secret behind, but no seat.
  const joinWasLost = match.status === 'waiting' && offeredSecret(id) !== undefined;
  if (hasSeat(id) && !joinWasLost) {
    location.replace(pageUrl(`/play/${id}`));
    return null;
  }
  return { invitation, match, kit: await loadKit(match.scenario.id) };
}

function SeatTaken({ id }: { id: string }): VNode {
  return (
    <WatchInstead id={id} title="The seat is taken" text="Someone has already accepted this invitation." />
  );
}

/** A delayed game does not say what its open seat has, since that would show when it was taken. */
function defaultForce({ forces }: Kit, { seats }: MatchView, seat: Seat): string {
  const hosts = forces.find(({ id }) => id === seats[opponent(seat)].force);
  const rival = forcesFor(forces, seat).find(({ id, size }) => id !== hosts?.id && size === hosts?.size);
  return (rival ?? hosts)?.id ?? '';
}

function JoinForm({ invitation, match, kit, seat }: Invited & { seat: Seat }): VNode {
  const [force, setForce] = useState(match.seats[seat].force || defaultForce(kit, match, seat));
  const { busy, error, depart } = useDeparture();
  if (error instanceof ApiError && error.status === 409) return <SeatTaken id={match.id} />;

  const host = match.seats.find(({ occupant }) => occupant !== 'open')?.name;
  const seats: [SeatView, SeatView] = [...match.seats];
  seats[seat] = { ...seats[seat], force };
  const [ownSize, hostSize] = [seat, opponent(seat)].map(
    (each) => kit.forces.find(({ id }) => id === seats[each].force)?.size,
  );

  function join(event: Event): void {
    event.preventDefault();
    depart(async () => {
      await joinGame(match.id, invitation, { name: rememberedName(), force });
      return `/play/${match.id}`;
    });
  }

  return (
    <Briefing
      kit={kit}
      match={{ ...match, seats }}
      seat={seat}
      status={host ? `${host} invites you to play` : 'You are invited to play'}
    >
      <form class="sheet" onSubmit={join}>
        <NameField initial={rememberedName()} />
        <ForceChoice kit={kit} seat={seat} chosen={force} onChoose={setForce} />
        <Problem
          text={
            ownSize === hostSize
              ? undefined
              : `An uneven game: ${ownSize} points against your host’s ${hostSize}.`
          }
        />
        <button type="submit" class="button large primary" aria-disabled={busy}>
          Join
        </button>
        {match.clockMinutes > 0 && (
          <p>This game is timed: {match.clockMinutes} minutes each, from when you join.</p>
        )}
        {match.audience.public && (
          <p class="muted">This game is public: your name will be on the front page.</p>
        )}
        <Problem text={error?.message} />
        <ForceSheet kit={kit} force={force} />
      </form>
    </Briefing>
  );
}

/** Opening an invitation takes nothing, so a chat's link preview is harmless. Only Join takes the seat. */
export function JoinPage({ id }: { id: string }): VNode {
  useReloadOnNewFragment();
  const { value: invited, error } = useLoaded(() => openInvitation(id));
  if (error) return <LoadFailure error={error} missing={<MissingGame />} />;
  if (!invited) return <Loading text="Opening the invitation…" />;

  const seat = SEATS.find((each) => invited.match.seats[each].occupant === 'open');
  if (seat === undefined) return <SeatTaken id={id} />;
  if (!invited.invitation) {
    return (
      <WatchInstead
        id={id}
        title="Half an invitation"
        text="The end of this link is missing. Ask the host to send all of it."
      />
    );
  }
  return <JoinForm {...invited} seat={seat} />;
}
