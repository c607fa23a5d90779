import type { LinkCheck } from '@sandtable/protocol';
import type { VNode } from 'preact';
import { pageUrl } from '../../browser/address.ts';
import { LoadFailure, Loading, MessagePage } from '../../components/MessagePage.tsx';
import { ErrorMessage } from '../../components/Page.tsx';
import { useAction } from '../../components/useAction.ts';
import { rememberServersName } from '../../storage/name.ts';
import { goTo } from '../../storage/tab.ts';
import { hasStatus } from '../../transport/call.ts';
import { checkLink, followLink } from '../../transport/devices.ts';
import { getNewMe } from '../../transport/me.ts';
import { Button } from '../../ui/Button.tsx';
import { useLoaded } from '../../ui/useLoaded.ts';
import { useReloadOnNewFragment } from '../../ui/useReloadOnNewFragment.ts';
import './LinkPage.css';

function explain({ kind, name, madeOn, effect }: LinkCheck): string {
  // Isolated, so that a name in a right-to-left script cannot reorder the sentence.
  const player = name ? `the player “\u2068${name}\u2069”` : 'a player with no name';
  const source =
    kind === 'device'
      ? `This link was made in ${madeOn?.replace(/^A /, 'a ')}, by ${player}.`
      : `This link belongs to ${player}.`;
  return effect === 'merge'
    ? `${source} This browser has a player too. The two will become one, ` +
        'with the games, libraries and devices of both, and only that player’s recovery link. This cannot be undone.'
    : `${source} This browser will get their games and library.`;
}

function Confirmation({ secret, check }: { secret: string; check: LinkCheck }): VNode {
  const { error, run } = useAction();
  const isMerge = check.effect === 'merge';
  const action = check.kind === 'device' ? 'Add this device' : 'Recover everything';

  async function follow(): Promise<void> {
    await followLink(secret, isMerge);
    rememberServersName((await getNewMe()).name);
    // Replaced, so that the Back button does not lead to the secret.
    goTo(pageUrl('/'), { replace: true });
  }

  return (
    <MessagePage title="Is this you?" text={explain(check)}>
      <p class="link-warning">
        Go on only if you made this link yourself. If someone sent it to you, they would get all that you
        {isMerge ? ' have' : ' save'} here.
      </p>
      <ErrorMessage text={error?.message} />
      <Button look="large primary" label={isMerge ? 'Merge the two' : action} onClick={() => run(follow)} />
    </MessagePage>
  );
}

/** Where a device link or a recovery link leads. Opening it changes nothing. */
export function LinkPage(): VNode {
  useReloadOnNewFragment();
  const secret = location.hash.slice(1);
  const { value: check, error } = useLoaded(() => checkLink(secret));
  if (error && hasStatus(error, 404))
    return <MessagePage title="That link is no good" text={error.message} />;
  if (error) return <LoadFailure error={error} />;
  if (!check) return <Loading text="Checking the link…" />;
  if (check.effect === 'none')
    return (
      <MessagePage title="This is you already" text="The link works. It is for another browser or device." />
    );
  return <Confirmation secret={secret} check={check} />;
}
