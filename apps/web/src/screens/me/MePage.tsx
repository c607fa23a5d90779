import type { VNode } from 'preact';
import { Failure } from '../../components/Failure.tsx';
import { Page } from '../../components/Page.tsx';
import { useFetched } from '../../components/useFetched.ts';
import { getMe } from '../../transport/me.ts';

/** The player's own page. Each section is a `sheet` with a heading. */
export function MePage(): VNode {
  const { value: me, error } = useFetched(getMe);
  return (
    <Page title="You" class="me">
      <h1>You</h1>
      <Failure error={error} />
      {me === null && <p class="lede">Nothing is kept for this browser yet.</p>}
      {me && (
        <div class="me-sections">
          <p class="lede">Your games and your library are kept on this server.</p>
        </div>
      )}
    </Page>
  );
}
