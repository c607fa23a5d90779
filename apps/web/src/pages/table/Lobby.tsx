import type { Seat } from '@sandtable/engine';
import type { MatchView } from '@sandtable/protocol';
import { RefreshCw } from 'lucide';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { pageUrl } from '../../net/address.ts';
import { secretsFor } from '../../net/seats.ts';
import type { Connection, GameStore, Player, Reply } from '../../net/store.ts';
import { describeDelay } from '../../replay/delay.ts';
import { CopyField } from '../../ui/CopyField.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { useLoaded } from '../../ui/useLoaded.ts';
import { HostControls } from '../parts/AudienceFields.tsx';
import { Briefing } from '../parts/Briefing.tsx';
import { ClockField } from '../parts/ClockField.tsx';
import { ForceChoice, ForceSheet, LayoutChoice } from '../parts/choices.tsx';
import { type Kit, loadKit } from '../parts/kit.ts';
import { NameField } from '../parts/NameField.tsx';
import { LoadFailure, Loading } from '../parts/Notice.tsx';
import { Problem } from '../parts/Page.tsx';
import './Lobby.css';

/** A name is sent once the typing pauses, since the game may begin before the field loses its focus. */
const TYPING_PAUSE_MS = 300;

const LOOPBACK_HOSTS = ['localhost', '127.0.0.1', '[::1]'];

function Invitation({ link, onRenew }: { link: string | null; onRenew(): Promise<boolean> }): VNode {
  const [renewed, setRenewed] = useState(false);
  const advice = link
    ? 'The first person to open it and press Join takes the seat.'
    : 'Your invitation was made in another browser.';
  return (
    <div class="invitation">
      {link && <CopyField label="Send this invitation to your opponent" value={link} secret primary />}
      <p>
        <span role="status">{renewed ? 'This link is new. The old one no longer works.' : advice}</span>
        <button type="button" class="button quiet" onClick={async () => setRenewed(await onRenew())}>
          <Icon of={RefreshCw} /> New link
        </button>
      </p>
      {link && LOOPBACK_HOSTS.includes(new URL(link).hostname) && (
        <p>It works on this computer only. To let others in, serve with --host 0.0.0.0.</p>
      )}
    </div>
  );
}

interface HostProps {
  readonly kit: Kit;
  readonly match: MatchView;
  readonly store: GameStore;
  readonly player: Player;
  readonly seat: Seat;
}

function HostLobby({ kit, match, store, player, seat }: HostProps): VNode {
  const { name, force } = match.seats[seat];
  const [problem, setProblem] = useState<string>();
  const typing = useRef<number | undefined>(undefined);

  async function accepted(reply: Reply): Promise<boolean> {
    const refusal = await reply;
    setProblem(refusal?.text);
    return refusal === null;
  }

  function rename(typed: string): void {
    clearTimeout(typing.current);
    typing.current = window.setTimeout(() => accepted(player.choose({ name: typed })), TYPING_PAUSE_MS);
  }

  const layouts = (
    <LayoutChoice
      kit={kit}
      chosen={match.layout}
      onChoose={(layout) => accepted(player.choose({ layout }))}
    />
  );
  return (
    <Briefing kit={kit} match={match} seat={seat} status={statusOf(store)} tableOptions={layouts}>
      <section class="sheet">
        <Invitation link={store.invitation.value} onRenew={() => accepted(player.renewInvitation())} />
        <CopyField label="Spectators’ link" value={pageUrl(`/watch/${match.id}`)} />
        <a href={pageUrl(`/stream/${match.id}`)} target="_blank" rel="noopener">
          Stream this game: overlays for OBS, and a caster’s desk
        </a>
        <ClockField
          minutes={match.clockMinutes}
          onChoose={(clockMinutes) => accepted(player.choose({ clockMinutes }))}
        />
        <HostControls id={match.id} secret={secretsFor(match.id)[0] ?? ''} audience={match.audience} />
        <Problem text={problem} />
      </section>
      <section class="sheet">
        <NameField initial={name} onName={rename} />
        <ForceChoice
          kit={kit}
          seat={seat}
          chosen={force}
          onChoose={(id) => accepted(player.choose({ force: id }))}
        />
        <ForceSheet kit={kit} force={force} />
      </section>
    </Briefing>
  );
}

function statusOf({ link, seat, match }: GameStore): string {
  const delay = match.value?.audience.delaySeconds ?? 0;
  if (link.value === 'reconnecting') return 'Connection lost. Reconnecting…';
  if (seat.value !== null) return 'Starts when your opponent joins';
  return delay > 0
    ? `Starts here ${describeDelay(delay)} after play begins`
    : 'Starts when both players are here';
}

/** A game with a seat still open. The host sets it up, and spectators see it take shape. */
export function Lobby({
  connection: { store, player },
  match,
}: {
  connection: Connection;
  match: MatchView;
}): VNode {
  const { value: kit, error } = useLoaded(() => loadKit(match.scenario.id));
  if (error) return <LoadFailure error={error} />;
  if (!kit) return <Loading text="Connecting…" />;

  const seat = store.seat.value;
  if (!player || seat === null)
    return <Briefing kit={kit} match={match} seat={null} status={statusOf(store)} />;
  return <HostLobby kit={kit} match={match} store={store} player={player} seat={seat} />;
}
