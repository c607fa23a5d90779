import type { Seat } from '@sandtable/engine';
import type { MatchView } from '@sandtable/protocol';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { pageUrl } from '../../net/address.ts';
import { type Choice, chooseSetup } from '../../net/api.ts';
import { field, fieldedIn } from '../../net/fielded.ts';
import { secretsFor } from '../../net/seats.ts';
import type { GameStore, Player, Reply } from '../../net/store.ts';
import { type ForceOption, useForceOptions } from '../../shelf/options.ts';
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
  const [fielded, setFielded] = useState(() => fieldedIn(match.id));
  const typing = useRef<Record<string, number>>({});
  const options = useForceOptions(kit.system.id, kit.forces);
  const force = kit.fielded[seat];
  const own = force?.custom && options.all.find(({ id }) => id === fielded?.key);

  async function accepted(reply: Reply): Promise<boolean> {
    const refusal = await reply;
    setProblem(refusal?.text);
    return refusal === null;
  }

  function bring(choices: { force?: Choice; layout?: Choice }): Promise<boolean> {
    return accepted(chooseSetup(match.id, choices));
  }

  async function chooseForce(option: ForceOption | undefined): Promise<void> {
    if (!option || !(await bring({ force: option.choice }))) return;
    field(match.id, seat, option.saved);
    setFielded(fieldedIn(match.id));
  }

  function type(what: 'name' | 'location', typed: string): void {
    clearTimeout(typing.current[what]);
    typing.current[what] = window.setTimeout(
      () => accepted(player.choose({ [what]: typed })),
      TYPING_PAUSE_MS,
    );
  }

  // The game has its own copy, which must follow an edit that is made while it waits.
  const editedAt = own ? own.saved?.savedAt : undefined;
  useEffect(() => {
    if (own && editedAt !== fielded?.savedAt) void chooseForce(own);
  }, [editedAt]);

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
          <SeatLink id={match.id} />
        </details>
        <Problem text={problem} />
      </section>
      <section class="sheet">
        <NameField initial={match.seats[seat].name} onName={(name) => type('name', name)} />
        <ForceChoice
          options={options}
          seat={seat}
          chosen={(force?.custom ? fielded?.key : force?.id) ?? ''}
          onChoose={(id) => chooseForce(options.all.find((option) => option.id === id))}
        />
        <ForceSheet kit={kit} force={force} game={match.id} />
      </section>
    </Briefing>
  );
}
