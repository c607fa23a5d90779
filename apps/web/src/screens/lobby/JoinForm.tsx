import { count, opponent, rivalsOf, type Seat } from '@sandtable/engine';
import { type MatchView, OPEN_INVITATION, type SeatView } from '@sandtable/protocol';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { explainOutOfTime } from '../../components/describe-clock.ts';
import { describeDelay } from '../../components/describe-delay.ts';
import { Failure } from '../../components/Failure.tsx';
import { ForceSheet, TheirForce, unevenSizeWarning } from '../../components/ForceSheet.tsx';
import { MessagePage, RemovedLobby, WatchInstead } from '../../components/MessagePage.tsx';
import { NameField } from '../../components/NameField.tsx';
import { NotesWarning } from '../../components/NotesWarning.tsx';
import { ErrorMessage } from '../../components/Page.tsx';
import { PreGamePage } from '../../components/PreGamePage.tsx';
import { LazyPushSwitch } from '../../components/push/LazyPushSwitch.tsx';
import type { GameBundle } from '../../components/scenario-bundle.ts';
import { useNavigatingRequest } from '../../components/useNavigatingRequest.ts';
import { useForceOptions } from '../../library/options.ts';
import { rememberedName } from '../../storage/name.ts';
import { pickedForce, rememberPickedForce } from '../../storage/picked-force.ts';
import { getApplication, joinGame } from '../../transport/api.ts';
import { hasStatus } from '../../transport/call.ts';
import { Button } from '../../ui/Button.tsx';
import { Lazy } from '../../ui/Lazy.tsx';
import { usePolling } from '../../ui/usePolling.ts';
import { ForceChoice } from '../setup/ForceChoice.tsx';
import { mayHostBeAway } from './host-presence.ts';
import { TrustField } from './TrustField.tsx';

const ANSWER_MS = 1000;
const CHANGED = 'The host has just changed the game. Look it over before you join.';
const DECLINED =
  'The host has asked for another force, or has changed the game. Look it over, and join again.';

/** What a guest agrees to by joining. */
function Terms({ match }: { match: MatchView }): VNode {
  const { clockMinutes, clockDays, audience } = match;
  return (
    <p>
      {clockMinutes > 0 && `This game is timed: ${clockMinutes} minutes each. ${explainOutOfTime(match)} `}
      {clockDays > 0 &&
        `This game is timed: ${count(clockDays, 'day')} for each move, so you need not be here together. `}
      {audience.delaySeconds > 0
        ? `Spectators see this game ${describeDelay(audience.delaySeconds)} behind the players.`
        : 'There is no delay: spectators see this game live, with your cursor and ruler.'}
      {audience.public && ' This game is public: your name will be on the front page.'}
    </p>
  );
}

export function SeatTaken({ id }: { id: string }): VNode {
  return (
    <WatchInstead id={id} title="The seat is taken" text="Someone has already accepted this invitation." />
  );
}

export function ChallengeClosed(): VNode {
  const text =
    'Somebody else has taken it, or whoever posted it has left or withdrawn it. The front page has any others.';
  return <MessagePage title="This challenge is no longer open" text={text} />;
}

export function Withdrawn({ id }: { id: string }): VNode {
  const text = 'This link does not lead to a seat any more. Ask the host for a new one.';
  return <WatchInstead id={id} title="This invitation is withdrawn" text={text} />;
}

function Waiting({
  match,
  onSeated,
  onBack,
}: {
  match: MatchView;
  onSeated(): void;
  onBack(why?: string): void;
}): VNode {
  const [failure, setFailure] = useState<Error>();

  async function ask(withdraw = false): Promise<void> {
    const status = await getApplication(match.id, withdraw);
    if (status === 'seated') onSeated();
    if (status === 'declined') onBack(withdraw ? undefined : DECLINED);
  }
  usePolling(ask, ANSWER_MS);
  return (
    <>
      <p role="status">
        <b>
          {mayHostBeAway(match) ? 'Your host may not be here now.' : 'Your host is looking at your list.'}
        </b>{' '}
        The game starts when they accept your force.
        {match.clockDays > 0 && ' You need not wait here, but your clock may start then.'}
      </p>
      <Button label="Take it back" onClick={() => ask(true).catch(setFailure)} />
      <Failure error={failure} />
    </>
  );
}

interface Props {
  readonly invitation: string;
  readonly match: MatchView;
  readonly bundle: GameBundle;
  readonly seat: Seat;
  /** Whether the host already had this guest's list when the page was opened. */
  readonly wasWaiting: boolean;
  onAsking(isAsking: boolean): void;
  onSeated(): void;
}

export function JoinForm({ invitation, match, bundle, seat, wasWaiting, onAsking, onSeated }: Props): VNode {
  const options = useForceOptions(bundle.system.id, bundle.forces);
  const [wanted, setWanted] = useState(pickedForce(match.id));
  const [isWaiting, setWaiting] = useState(wasWaiting);
  const [trusts, setTrusts] = useState(false);
  const [declined, setDeclined] = useState<string>();
  const [seenEdition, setSeenEdition] = useState(bundle.edition);
  const { busy, error, submit } = useNavigatingRequest();
  useEffect(() => onAsking(busy || isWaiting), [busy, isWaiting]);
  const isChallenge = invitation === OPEN_INVITATION;
  if (isChallenge && hasStatus(error, 404, 409)) return <ChallengeClosed />;
  if (hasStatus(error, 403)) return <Withdrawn id={match.id} />;
  if (hasStatus(error, 404)) return <RemovedLobby />;
  if (hasStatus(error, 409)) return <SeatTaken id={match.id} />;

  const host = match.seats[opponent(seat)].name;
  const theirs = bundle.fielded[opponent(seat)];
  const usual = theirs && rivalsOf(bundle.forces, seat, theirs)[0]?.id;
  const picked = options.all.find(({ id }) => id === wanted);
  // A device that does not know which force the host was sent must not name another.
  const own = isWaiting ? picked : (picked ?? options.all.find(({ id }) => id === usual));
  const seats: [SeatView, SeatView] = [...match.seats];
  seats[seat] = { ...seats[seat], forceName: own?.force.name ?? '' };

  function join(event: Event): void {
    event.preventDefault();
    setDeclined(undefined);
    setSeenEdition(bundle.edition);
    submit(async () => {
      const guest = {
        name: rememberedName(),
        force: own?.choice,
        savedForce: own?.saved,
        edition: bundle.edition,
        trusts,
      };
      const onSecret = (): void => rememberPickedForce(match.id, own?.id ?? '');
      const status = await joinGame(match.id, invitation, guest, { match, onSecret });
      setWaiting(status === 'waiting');
      if (status === 'seated') onSeated();
      return undefined;
    });
  }

  function stopWaiting(why?: string): void {
    setWaiting(false);
    setDeclined(why);
  }

  const unnamed = isChallenge ? 'An open challenge' : 'You are invited to play';
  const status = host ? (
    <>
      <bdi>{host}</bdi> {isChallenge ? 'challenges anyone to play' : 'invites you to play'}
    </>
  ) : (
    unnamed
  );
  const news = declined ?? (bundle.edition === seenEdition ? undefined : CHANGED);
  const hostsList = theirs && (
    <TheirForce whose="Your host’s force" bundle={bundle} force={theirs} game={match.id} />
  );
  return (
    <PreGamePage
      bundle={bundle}
      match={{ ...match, seats }}
      seat={seat}
      title={isChallenge ? 'Challenge' : 'Invitation'}
      status={status}
      tableOptions={hostsList}
    >
      <section class="sheet lobby-chat" aria-label="Your chat with the host">
        <Lazy load={async () => (await import('./chat/index.ts')).GuestChat} props={{ match, invitation }} />
      </section>
      <form class="sheet" onSubmit={join}>
        {isWaiting ? (
          <>
            <Waiting match={match} onSeated={onSeated} onBack={stopWaiting} />
            <Terms match={match} />
          </>
        ) : (
          <>
            <NameField />
            <ForceChoice options={options} seat={seat} chosen={own?.id ?? ''} onChoose={setWanted} />
            <ErrorMessage text={unevenSizeWarning(own?.force, theirs)} />
            {bundle.system.isRefereed && (
              <TrustField
                isOn={trusts}
                other={`Your host has ${match.seats[opponent(seat)].trusts ? '' : 'not '}chosen it.`}
                onSwitch={setTrusts}
              />
            )}
            <div class="join-foot">
              <NotesWarning force={theirs} />
              <Terms match={match} />
              <Failure error={error} />
              <ErrorMessage text={hasStatus(error, 412) ? undefined : news} />
              <button type="submit" class="button large primary" aria-disabled={busy}>
                Join
              </button>
            </div>
            {own?.saved && <p class="muted">Your host will see your list, and must accept it.</p>}
          </>
        )}
        {match.clockDays > 0 && <LazyPushSwitch />}
        <ForceSheet bundle={bundle} force={own?.force} game={match.id} />
      </form>
    </PreGamePage>
  );
}
