import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isOutdated } from '../../net/release.ts';
import './UpdateBanner.css';

/** The page is not reloaded unasked, since its reader may be in the middle of a move or a sentence. */
export function UpdateBanner(): VNode | null {
  const [isPutOff, putOff] = useState(false);
  if (!isOutdated.value || isPutOff) return null;
  return (
    <div class="update-banner" role="alert">
      <p>
        <b>Sandtable has been updated.</b> Reload this page to carry on. Your games are safe.
      </p>
      <button type="button" class="button primary" onClick={() => location.reload()}>
        Reload
      </button>
      <button type="button" class="button quiet" onClick={() => putOff(true)}>
        Later
      </button>
    </div>
  );
}
