import type { Me } from '@sandtable/protocol';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { pageUrl } from '../browser/address.ts';
import { cacheLocal, readLocal } from '../storage/local.ts';
import { Button } from '../ui/Button.tsx';
import './RecoveryPrompt.css';

const KEY = 'sandtable.recovery-dismissed';
const QUIET_MS = 30 * 24 * 60 * 60_000;

/** Asks a player who has something to lose to keep a recovery link. Once dismissed, it stays away for a month. */
export function RecoveryPrompt({ me }: { me: Me | null | undefined }): VNode | null {
  const [isDismissed, setDismissed] = useState(() => Date.now() - Number(readLocal(KEY)) < QUIET_MS);
  if (isDismissed || !me?.hasSomethingToLose || me.recoveryLinkMadeAt !== null) return null;

  function dismiss(): void {
    cacheLocal(KEY, String(Date.now()));
    setDismissed(true);
  }

  return (
    <aside class="recovery-prompt" aria-label="Recovery link">
      <p class="muted">
        If this browser’s cookies are cleared, a recovery link brings back your games and forces.
      </p>
      <div class="button-row">
        <a class="button" href={pageUrl('/me#recovery')}>
          Get a recovery link
        </a>
        <Button look="quiet" label="Not now" onClick={dismiss} />
      </div>
    </aside>
  );
}
