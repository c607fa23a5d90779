import type { AudienceView } from '@sandtable/protocol';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { pageUrl } from '../../../browser/address.ts';
import { HostControls } from '../../../components/AudienceFields.tsx';
import { describeDelay } from '../../../components/describe-delay.ts';
import { SeatLink } from '../../../components/SeatLink.tsx';
import type { GameController } from '../../../controller/game-controller.ts';
import { CopyField } from '../../../ui/CopyField.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';

function describeAudience({ public: isPublic, delaySeconds }: AudienceView): string {
  const who = isPublic ? 'This game is on the front page' : 'Only those with the link can watch';
  return delaySeconds > 0 ? `${who}, ${describeDelay(delaySeconds)} behind the players.` : `${who}.`;
}

export function ShareDialog({ controller, onClose }: { controller: GameController; onClose(): void }): VNode {
  const { id, audience } = controller.match.value;
  const [hostSecret, setHostSecret] = useState(controller.hostSecret);
  return (
    <Dialog title="Share this game" onClose={onClose}>
      <CopyField label="For spectators, who can change nothing" value={pageUrl(`/watch/${id}`)} primary />
      <a href={pageUrl(`/stream/${id}`)} target="_blank" rel="noopener">
        Stream this game: overlays for OBS, and a caster’s desk
      </a>
      {controller.player && <SeatLink id={id} onRenewed={() => setHostSecret(controller.hostSecret)} />}
      {hostSecret && <HostControls id={id} secret={hostSecret} audience={audience} hasBegun />}
      {hostSecret && controller.player && (
        <a href={pageUrl(`/watch/${id}`)} target="_blank" rel="noopener">
          Join the audience, to read its chat and mute viewers
        </a>
      )}
      {!hostSecret && <p class="muted">{describeAudience(audience)}</p>}
    </Dialog>
  );
}
