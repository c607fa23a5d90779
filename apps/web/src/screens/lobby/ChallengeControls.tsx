import { CHALLENGE_DAYS, type MatchView } from '@sandtable/protocol';
import { Swords } from 'lucide';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Failure } from '../../components/Failure.tsx';
import { listChallenges, postChallenge, withdrawChallenge } from '../../transport/challenges.ts';
import { Button } from '../../ui/Button.tsx';
import { useLoaded } from '../../ui/useLoaded.ts';

const DAY_MS = 24 * 60 * 60_000;

function describe({ challenge, clockDays, applicant }: MatchView): string {
  if (!challenge)
    return 'Nobody to invite? Put this game on the front page, with your name, for anyone to take.';
  if (applicant) return 'Your challenge is off the front page until you answer this guest.';
  if (clockDays === 0)
    return 'Your challenge is on the front page while you keep this page open. A chime will tell you when it is taken.';
  const end = new Date(challenge.postedAt + CHALLENGE_DAYS * DAY_MS);
  return `Your challenge is on the front page until ${end.toLocaleDateString('en-GB', { day: 'numeric', month: 'long' })}. You need not wait here.`;
}

/** Posts the host's lobby as a challenge, and withdraws it. */
export function ChallengeControls({ match }: { match: MatchView }): VNode | null {
  const { value: list } = useLoaded(listChallenges);
  const [failure, setFailure] = useState<Error>();
  const { id, challenge } = match;
  if (list?.isOn === false) return null;

  const send = (request: typeof postChallenge): void =>
    void request(id).then(() => setFailure(undefined), setFailure);
  return (
    <div class="challenge-controls">
      <p class={challenge ? undefined : 'muted'} role="status">
        {describe(match)}
      </p>
      <Button
        icon={Swords}
        label={challenge ? 'Withdraw it' : 'Post a challenge'}
        onClick={() => send(challenge ? withdrawChallenge : postChallenge)}
      />
      <Failure error={failure} />
    </div>
  );
}
