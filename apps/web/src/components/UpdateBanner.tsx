import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isOutdated } from '../transport/release.ts';
import { Banner } from '../ui/Banner.tsx';

/** The page is not reloaded unasked, since its reader may be in the middle of a move or a sentence. */
export function UpdateBanner(): VNode | null {
  const [isPostponed, setPostponed] = useState(false);
  if (!isOutdated.value || isPostponed) return null;
  const buttons = (
    <>
      <button type="button" class="button primary" onClick={() => location.reload()}>
        Reload
      </button>
      <button type="button" class="button quiet" onClick={() => setPostponed(true)}>
        Later
      </button>
    </>
  );
  return (
    <Banner title="Sandtable has been updated." buttons={buttons}>
      Reload this page to carry on. Your games are safe.
    </Banner>
  );
}
