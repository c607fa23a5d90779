import { useSignal } from '@preact/signals';
import { DAY_MS, describeWait } from '@sandtable/protocol';
import type { VNode } from 'preact';
import type { GameController } from '../../../controller/game-controller.ts';
import { Button } from '../../../ui/Button.tsx';
import { Confirm } from '../../../ui/Confirm.tsx';
import { useServerTime } from './useServerTime.ts';

const TICK_MS = 30_000;
/** How much of the two-week wait a claim is announced for. It is not mentioned during an ordinary wait. */
const TOLD_FOR_MS = 11 * DAY_MS;

const CLAIMS = {
  win: { title: 'Claim the win', text: 'You win at once. This cannot be undone.' },
  draw: { title: 'Claim a draw', text: 'The game ends in a draw at once. This cannot be undone.' },
} as const;

/** Tells both players when an untimed game that has stalled can be claimed, and lets the one who waits claim it. */
export function ClaimStrip({ controller }: { controller: GameController }): VNode | null {
  const now = useServerTime(controller.store, TICK_MS);
  const claiming = useSignal<keyof typeof CLAIMS | null>(null);
  const { claimableAt } = controller.match.value;
  const late = controller.state.value.awaiting?.seat;
  if (!controller.player || late === undefined || claimableAt === null || claimableAt - now > TOLD_FOR_MS)
    return null;

  const when = claimableAt > now ? `in ${describeWait(claimableAt - now)}` : 'now';
  if (late === controller.store.seat.value) {
    return <p class="notice-strip">Unless you move, your opponent may claim this game {when}.</p>;
  }
  const name = <bdi>{controller.nameOf(late)}</bdi>;
  if (claimableAt > now) {
    return (
      <p class="notice-strip">
        Unless {name} moves, you may claim this game {when}.
      </p>
    );
  }
  const choose = (claim: typeof claiming.value) => (): void => {
    claiming.value = claim;
  };
  const chosen = claiming.value;
  return (
    <section class="notice-strip proposal" aria-label="An abandoned game">
      <b>{name} has made no move for two weeks</b>
      <div class="button-row">
        {(['win', 'draw'] as const).map((claim) => (
          <Button key={claim} label={CLAIMS[claim].title} onClick={choose(claim)} />
        ))}
      </div>
      {chosen && (
        <Confirm
          {...CLAIMS[chosen]}
          no="Keep waiting"
          onYes={() => void controller.ask({ type: 'claim', claim: chosen })}
          onClose={choose(null)}
        />
      )}
    </section>
  );
}
