import type { Seat } from '@sandtable/engine';
import type { MatchView } from '@sandtable/protocol';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { pageUrl } from '../../net/address.ts';
import { type Choice, chooseSetup } from '../../net/api.ts';
import { secretsFor } from '../../net/seats.ts';
import type { GameStore, Player, Reply } from '../../net/store.ts';
import { useForceOptions } from '../../shelf/options.ts';
import { useOwnForce } from '../../shelf/useOwnForce.ts';
import { CopyField } from '../../ui/CopyField.tsx';
import { HostControls } from '../parts/AudienceFields.tsx';
import { Briefing } from '../parts/Briefing.tsx';
import { ClockField } from '../parts/ClockField.tsx';
import { ForceChoice } from '../parts/ForceChoice.tsx';
import { ForceSheet } from '../parts/ForceSheet.tsx';
import type { GameKit } from '../parts/kit.ts';
import { LayoutChoice } from '../parts/LayoutChoice.tsx';
import { LocationField } from '../parts/LocationField.tsx';
import { NameField } from '../parts/NameField.tsx';
import { Problem } from '../parts/Page.tsx';
import { SeatLink } from '../parts/SeatLink.tsx';
import { Applicant } from './Applicant.tsx';
import { Invitation } from './Invitation.tsx';
import './Lobby.css';

/** Words are sent once the typing pauses, since the game may begin before a field loses its focus. */
const TYPING_PAUSE_MS = 300;

interface Props {
  readonly kit: GameKit;
  readonly match: MatchView;
  readonly store: GameStore;
  readonly player: Player;
  readonly seat: Seat;
  readonly status: string;
}

export function HostLobby({ kit, match, store, player, seat, status }: Props): VNode {
  const [problem, setProblem] = useState<string>();
  // The secret is read from storage, so a new one needs a new render.
  const [, setRenewals] = useState(0);
  const typing = useRef<Record<string, number>>({});
  const options = useForceOptions(kit.system.id, kit.forces);
  const force = kit.fielded[seat];
  const ownForce = useOwnForce({ game: match.id, seat, force, options, send: (force) => bring({ force }) });

  async function accepted(reply: Reply): Promise<boolean> {
    const refusal = await reply;
    setProblem(refusal?.text);
    return refusal === null;
  }

  function bring(choices: { force?: Choice; layout?: Choice }): Promise<boolean> {
    return accepted(chooseSetup(match.id, choices));
  }

  function type(what: 'name' | 'location', typed: string): void {
    clearTimeout(typing.current[what]);
    typing.current[what] = window.setTimeout(
      () => accepted(player.choose({ [what]: typed })),
      TYPING_PAUSE_MS,
    );
  }

  const table = (
    <>
      <LayoutChoice
        kit={kit}
        chosen={kit.layout}
        game={match.id}
        onChoose={(_layout, layout) => bring({ layout })}
      />
      {kit.system.hasStories && (
        <LocationField
          initial={match.location === kit.layout.name ? '' : match.location}
          otherwise={kit.layout.name}
          onName={(location) => type('location', location)}
        />
      )}
    </>
  );
  return (
    <Briefing
      kit={kit}
      match={match}
      seat={seat}
      title={match.applicant ? '● A guest is waiting' : 'Waiting for your opponent'}
      status={status}
      tableOptions={table}
    >
      <Applicant
        kit={kit}
        game={match.id}
        onAnswer={(applicant, agrees) => accepted(player.admit(applicant, agrees))}
      />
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
        <details>
          <summary>Your own seat’s link</summary>
          <SeatLink id={match.id} onRenewed={() => setRenewals((count) => count + 1)} />
        </details>
        <Problem text={problem} />
      </section>
      <section class="sheet">
        <NameField initial={match.seats[seat].name} onName={(name) => type('name', name)} />
        <ForceChoice options={options} seat={seat} {...ownForce} />
        <ForceSheet kit={kit} force={force} game={match.id} />
      </section>
    </Briefing>
  );
}
