import type { Seat } from '@sandtable/engine';
import type { MatchView } from '@sandtable/protocol';
import { Trash2 } from 'lucide';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { pageUrl } from '../../browser/address.ts';
import { HostControls } from '../../components/AudienceFields.tsx';
import { Failure } from '../../components/Failure.tsx';
import { ForceSheet } from '../../components/ForceSheet.tsx';
import { NameField } from '../../components/NameField.tsx';
import { PreGamePage } from '../../components/PreGamePage.tsx';
import { LazyPushSwitch } from '../../components/push/LazyPushSwitch.tsx';
import { RemoveLobby } from '../../components/RemoveLobby.tsx';
import { SeatLink } from '../../components/SeatLink.tsx';
import type { GameBundle } from '../../components/scenario-bundle.ts';
import { useForceOptions } from '../../library/options.ts';
import { secretsFor } from '../../storage/seats.ts';
import { goTo } from '../../storage/tab.ts';
import type { GameStore, Player } from '../../transport/store.ts';
import { Button } from '../../ui/Button.tsx';
import { CopyField } from '../../ui/CopyField.tsx';
import { Lazy } from '../../ui/Lazy.tsx';
import { ClockField } from '../setup/ClockField.tsx';
import { ForceChoice } from '../setup/ForceChoice.tsx';
import { LayoutChoice } from '../setup/LayoutChoice.tsx';
import { LocationField } from '../setup/LocationField.tsx';
import { SettingFields } from '../setup/SettingFields.tsx';
import { Applicant } from './Applicant.tsx';
import { ChallengeControls } from './ChallengeControls.tsx';
import { Invitation } from './Invitation.tsx';
import { TrustField } from './TrustField.tsx';
import { useCallToHost } from './useCallToHost.ts';
import { useHostForce } from './useHostForce.ts';
import { useHostRequests } from './useHostRequests.ts';
import './Lobby.css';

interface Props {
  readonly bundle: GameBundle;
  readonly match: MatchView;
  readonly store: GameStore;
  readonly player: Player;
  readonly seat: Seat;
  readonly status: string;
}

export function HostLobby({ bundle, match, store, player, seat, status }: Props): VNode {
  const { failure, ask, sendSetup, sendTyped } = useHostRequests(match.id, store, player);
  const [isRemoving, setRemoving] = useState(false);
  // The secret is read from storage, so a new one needs a new render.
  const [, setRenewals] = useState(0);
  const options = useForceOptions(bundle.system.id, bundle.forces);
  const force = bundle.fielded[seat];
  const ownForce = useHostForce({ game: match.id, force, options, send: sendSetup });
  const call = useCallToHost(store);
  const [chat, { applicant }] = [store.chat.value, bundle];

  const table = (
    <>
      <LayoutChoice
        bundle={bundle}
        chosen={bundle.layout}
        game={match.id}
        onChoose={(_layout, layout) => sendSetup({ layout })}
      />
      {bundle.system.hasStories && (
        <LocationField
          initial={match.location === bundle.layout.name ? '' : match.location}
          defaultName={bundle.layout.name}
          onName={(location) => sendTyped({ location })}
        />
      )}
    </>
  );
  return (
    <PreGamePage
      bundle={bundle}
      match={match}
      seat={seat}
      title={call ?? 'Waiting for your opponent'}
      status={status}
      tableOptions={table}
    >
      {(applicant || chat.some(({ conversation }) => conversation)) && (
        <section class="sheet lobby-chat lobby-chat-hosts" aria-label="Your guests’ chat">
          <Lazy
            load={async () => (await import('./chat/index.ts')).HostChat}
            props={{ chat, applicant, player }}
          />
        </section>
      )}
      <Applicant
        bundle={bundle}
        game={match.id}
        onAnswer={(applicant, agrees) => ask({ type: 'admit', applicant, agrees })}
      />
      <section class="sheet">
        <Invitation link={store.invitation.value} onRenew={() => ask({ type: 'renew-invitation' })} />
        <ChallengeControls match={match} />
        <CopyField label="Spectators’ link" value={pageUrl(`/watch/${match.id}`)} />
        <a href={pageUrl(`/stream/${match.id}`)} target="_blank" rel="noopener">
          Stream this game: overlays for OBS, and a caster’s desk
        </a>
        <SettingFields
          settings={bundle.scenario.settings}
          onSet={(id, value) => ask({ type: 'choose', settings: { [id]: value } })}
        />
        <ClockField
          clock={match}
          isRefereed={bundle.system.isRefereed}
          onChoose={(clock) => ask({ type: 'choose', ...clock })}
        />
        {match.clockDays > 0 && <LazyPushSwitch />}
        {bundle.system.isRefereed && (
          <TrustField
            isOn={!!match.seats[seat].trusts}
            other="Your guest chooses when they join."
            onSwitch={(trusts) => ask({ type: 'choose', trusts })}
          />
        )}
        <HostControls id={match.id} secret={secretsFor(match.id)[0] ?? ''} audience={match.audience} />
        <details>
          <summary>Your own seat’s link</summary>
          <SeatLink id={match.id} onRenewed={() => setRenewals((count) => count + 1)} />
        </details>
        <p>
          <Button icon={Trash2} label="Remove this lobby" onClick={() => setRemoving(true)} />
        </p>
        <Failure error={failure} />
      </section>
      <section class="sheet">
        <NameField initial={match.seats[seat].name} onName={(name) => sendTyped({ name })} />
        <ForceChoice options={options} seat={seat} {...ownForce} />
        <ForceSheet bundle={bundle} force={force} game={match.id} />
      </section>
      {isRemoving && (
        <RemoveLobby
          id={match.id}
          name={match.scenario.name}
          isHost
          hasApplicant={match.applicant !== null}
          onRemoved={() => goTo(pageUrl('/'), { replace: true })}
          onClose={() => setRemoving(false)}
        />
      )}
    </PreGamePage>
  );
}
