import { LIMITS, type TournamentView } from '@sandtable/protocol';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { pageUrl } from '../../../browser/address.ts';
import { Failure } from '../../../components/Failure.tsx';
import { useAction } from '../../../components/useAction.ts';
import { rememberedName, rememberTypedName } from '../../../storage/name.ts';
import { syncName } from '../../../transport/me.ts';
import type { LiveEntry } from '../../../transport/tournaments.ts';

export function OtherDevice(): VNode {
  return (
    <>
      Signed up on another device? <a href={pageUrl('/me')}>Link this one to it</a>.
    </>
  );
}

export function SignUp({ view, change }: { view: TournamentView; change: LiveEntry['change'] }): VNode {
  const [typed, setTyped] = useState<string>();
  const [usual, setUsual] = useState(rememberedName);
  const { error, run } = useAction();
  useEffect(
    () =>
      void syncName().then(
        () => setUsual(rememberedName()),
        () => {},
      ),
    [],
  );
  const name = typed ?? usual;
  const isLate = view.status !== 'waiting';

  function signUp(event: Event): void {
    event.preventDefault();
    void run(async () => {
      if (!rememberedName()) rememberTypedName(name.trim());
      await change({ name: name.trim() });
    });
  }

  return (
    <form class="own-step" onSubmit={signUp}>
      <div>
        <h2>{isLate ? 'You can still enter' : 'Play in this event'}</h2>
        <p class="muted">
          {isLate ? 'You would join in the next round.' : 'You need no account, and choose your list next.'}{' '}
          <OtherDevice />
        </p>
        <Failure error={error} />
      </div>
      <div class="sign-up">
        <input
          dir="auto"
          required
          pattern=".*\S.*"
          aria-label="Your name"
          placeholder="Your name"
          autocomplete="nickname"
          maxLength={LIMITS.nameLength}
          value={name}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
        <button type="submit" class={isLate ? 'button large' : 'button large primary'}>
          {isLate ? 'Enter late' : 'Sign up'}
        </button>
      </div>
    </form>
  );
}
