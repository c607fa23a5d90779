import { Bell } from 'lucide';
import type { VNode } from 'preact';
import { Failure } from '../../components/Failure.tsx';
import { usePush } from '../../components/push/usePush.ts';
import { offersPush } from '../../storage/settings.ts';
import { Button } from '../../ui/Button.tsx';

/** For a player who has nothing to do but wait, perhaps for days. */
export function PushOffer(): VNode | null {
  const { state, barrier, isBusy, error, turn } = usePush();
  if (!state || state === 'on') return null;
  const dismiss = (): void => {
    offersPush.value = false;
  };
  return (
    <section class="notice-strip proposal" aria-label="Notices">
      <b>You can close this page. The game will keep.</b>
      <p>{barrier ?? 'Would you like a notice on this device when it is your move?'}</p>
      <Failure error={error} />
      <div class="button-row">
        {!barrier && (
          <Button
            look="primary"
            icon={Bell}
            label="Notify me"
            aria-disabled={isBusy}
            onClick={() => turn(true)}
          />
        )}
        <Button label={barrier ? 'Close' : 'No, thanks'} onClick={dismiss} />
      </div>
    </section>
  );
}
