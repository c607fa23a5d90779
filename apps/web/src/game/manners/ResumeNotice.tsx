import { opponent, type Seat } from '@sandtable/engine';
import type { NoticeView } from '@sandtable/protocol';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Sitting } from '../sitting.ts';
import { formatClock } from './Clock.tsx';
import { useServerTime } from './useServerTime.ts';
import { describeWait } from './waiting.ts';

const TICK_MS = 500;

/** The two minutes, unless they have not begun or have lapsed. */
function shortNotice({ sooner }: NoticeView, now: number): NoticeView['sooner'] {
  return sooner && now < sooner.to ? sooner : null;
}

/** Tells the server when this player stirs. A page that is merely open may have been left for the night. */
function useSeeing(sitting: Sitting, isWanted: boolean): void {
  const isLive = sitting.store.link.value === 'live';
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
      void sitting.player?.seeNotice();
    };
    for (const type of ['pointermove', 'pointerdown', 'keydown']) {
      addEventListener(type, see, { capture: true, signal: listening.signal });
    }
    return () => listening.abort();
  }, [isWanted, isLive]);
}

/** When the seat that has asked to end a pause may do so unanswered, and its button for that. */
export function NoticeTerms({ sitting, seat }: { sitting: Sitting; seat: Seat }): VNode | null {
  const notice = sitting.match.value.notices.find((each) => each.seat === seat);
  const now = useServerTime(sitting.store, TICK_MS, notice?.sooner?.seenAt);
  const isOwn = seat === sitting.store.seat.value;
  const sooner = notice && shortNotice(notice, now);
  useSeeing(sitting, !isOwn && sooner === null);
  if (!notice) return null;

  const waitMs = Math.min(notice.from, sooner?.from ?? Infinity) - now;
  if (waitMs <= 0 && isOwn) {
    const resume = (): void => void sitting.ask((player) => player.claim('resume'));
    return (
      <button type="button" class="button primary" onClick={resume}>
        Start the clocks now
      </button>
    );
  }
  const other = <bdi>{sitting.nameOf(isOwn ? opponent(seat) : seat)}</bdi>;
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

/** The notices that stand though their request is no longer being asked, as after a no. */
export function ResumeNotices({ sitting }: { sitting: Sitting }): VNode | null {
  const { notices, proposal } = sitting.match.value;
  if (!sitting.player) return null;
  const withdraw = (): void => void sitting.ask((player) => player.withdrawNotice());
  const standing = notices.filter(({ seat }) => proposal?.kind !== 'resume' || proposal.seat !== seat);
  return (
    <>
      {standing.map(({ seat }) => {
        const isOwn = seat === sitting.store.seat.value;
        return (
          <section key={seat} class="notice-strip proposal" aria-label="Notice to start the clocks">
            <b>
              {isOwn ? (
                'You have'
              ) : (
                <>
                  <bdi>{sitting.nameOf(seat)}</bdi> has
                </>
              )}{' '}
              given notice to start the clocks
            </b>
            <NoticeTerms sitting={sitting} seat={seat} />
            {isOwn && (
              <div class="button-row">
                <button type="button" class="button" onClick={withdraw}>
                  Withdraw
                </button>
              </div>
            )}
          </section>
        );
      })}
    </>
  );
}
