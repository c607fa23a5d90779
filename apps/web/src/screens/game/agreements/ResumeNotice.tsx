import { opponent, type Seat } from '@sandtable/engine';
import type { NoticeView } from '@sandtable/protocol';
import { describeWait } from '@sandtable/protocol';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { formatClock } from '../../../components/format-clock.ts';
import type { GameController } from '../../../controller/game-controller.ts';
import { Button } from '../../../ui/Button.tsx';
import { useServerTime } from './useServerTime.ts';

const TICK_MS = 500;

/** The two minutes, unless they have not begun or have lapsed. */
function shortNotice({ sooner }: NoticeView, now: number): NoticeView['sooner'] {
  return sooner && now < sooner.to ? sooner : null;
}

/** Tells the server when this player is active. A page that is merely open may have been left for the night. */
function useSeeing(controller: GameController, isWanted: boolean): void {
  const isLive = controller.store.status.value === 'live';
  useEffect(() => {
    if (!isWanted || !isLive) return undefined;
    const listening = new AbortController();
    const see = (event: Event): void => {
      // A browser may send a move with no movement when the page changes under a resting mouse.
      if (
        event instanceof PointerEvent &&
        event.type === 'pointermove' &&
        !event.movementX &&
        !event.movementY
      )
        return;
      listening.abort();
      void controller.player?.ask({ type: 'see-notice' });
    };
    for (const type of ['pointermove', 'pointerdown', 'keydown']) {
      addEventListener(type, see, { capture: true, signal: listening.signal });
    }
    return () => listening.abort();
  }, [isWanted, isLive]);
}

/** When the seat that has asked to end a pause may do so unanswered, and its button for that. */
export function NoticeTerms({ controller, seat }: { controller: GameController; seat: Seat }): VNode | null {
  const notice = controller.match.value.notices.find((each) => each.seat === seat);
  const now = useServerTime(controller.store, TICK_MS, notice?.sooner?.seenAt);
  const isOwn = seat === controller.store.seat.value;
  const sooner = notice && shortNotice(notice, now);
  useSeeing(controller, !isOwn && sooner === null);
  if (!notice) return null;

  const waitMs = Math.min(notice.from, sooner?.from ?? Infinity) - now;
  if (waitMs <= 0 && isOwn) {
    const resume = (): void => void controller.ask({ type: 'claim', claim: 'resume' });
    return <Button look="primary" label="Start the clocks now" onClick={resume} />;
  }
  const other = <bdi>{controller.nameOf(isOwn ? opponent(seat) : seat)}</bdi>;
  if (waitMs <= 0) return <p>{other} may now start them at any moment.</p>;
  const who = isOwn ? 'You' : other;
  if (sooner) {
    return (
      <p>
        {who} may start them in <b role="timer">{formatClock(waitMs)}</b>.
      </p>
    );
  }
  return (
    <p>
      {who} may start them two minutes after {isOwn ? <>{other} is</> : 'you are'} seen at the table, or in{' '}
      {describeWait(waitMs)}.
    </p>
  );
}

/** The notices that still apply although their request is closed, as after a refusal. */
export function ResumeNotices({ controller }: { controller: GameController }): VNode | null {
  const { notices, proposal } = controller.match.value;
  if (!controller.player) return null;
  const withdraw = (): void => void controller.ask({ type: 'withdraw-notice' });
  const standing = notices.filter(({ seat }) => proposal?.kind !== 'resume' || proposal.seat !== seat);
  return (
    <>
      {standing.map(({ seat }) => {
        const isOwn = seat === controller.store.seat.value;
        return (
          <section key={seat} class="notice-strip proposal" aria-label="Notice to start the clocks">
            <b>
              {isOwn ? (
                'You have'
              ) : (
                <>
                  <bdi>{controller.nameOf(seat)}</bdi> has
                </>
              )}{' '}
              given notice to start the clocks
            </b>
            <NoticeTerms controller={controller} seat={seat} />
            {isOwn && (
              <div class="button-row">
                <Button label="Withdraw" onClick={withdraw} />
              </div>
            )}
          </section>
        );
      })}
    </>
  );
}
