import { useSignal } from '@preact/signals';
import { opponent, type Result, SEATS, type Seat, scoreOf } from '@sandtable/engine';
import { RotateCcw, Trophy } from 'lucide';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { pageUrl } from '../net/address.ts';
import { whyNotLoaded } from '../pages/parts/Notice.tsx';
import { withFiles } from '../shelf/with-files.ts';
import { goTo } from '../storage/tab.ts';
import { Icon } from '../ui/Icon.tsx';
import { useLoaded } from '../ui/useLoaded.ts';
import { correctedNote } from './manners/corrected.ts';
import { PrintedSlip, SlipButtons, titleOf } from './Slip.tsx';
import { signed } from './signed.ts';
import type { Sitting } from './sitting.ts';
import { WhoWon } from './WhoWon.tsx';
import './ResultPanel.css';

/** Each point that a side scored, and where it came from. */
function Working({ sitting, seat }: { sitting: Sitting; seat: Seat }): VNode {
  const state = sitting.state.value;
  const lines = state.ledger.filter((line) => line.seat === seat);
  return (
    <section class="card working">
      <h3 class={`seat-${seat}`}>
        <bdi>{titleOf(sitting, seat)}</bdi> <span>{scoreOf(state)[seat]}</span>
      </h3>
      <ul>
        {lines.length === 0 && <li class="muted">No points</li>}
        {lines.map(({ text, points }, index) => (
          <li key={index}>
            {text} <b>{signed(points)}</b>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Rematch({ sitting, seat }: { sitting: Sitting; seat: Seat }): VNode {
  const { seats, rematch } = sitting.match.value;
  // Only the agreement moves the player on. Coming back later to look at this game does not.
  const wasAgreed = useSignal(rematch !== null).value;
  useEffect(() => {
    if (rematch && !wasAgreed) goTo(pageUrl(`/play/${rematch}`));
  }, [rematch]);

  if (rematch) {
    return (
      <a class="button primary" href={pageUrl(`/play/${rematch}`)}>
        Go to the rematch
      </a>
    );
  }
  const hasAsked = (each: Seat): boolean => seats[each].rematchShareHash !== null;
  const label = hasAsked(opponent(seat)) ? 'Accept the rematch' : 'Rematch';
  return (
    <button
      type="button"
      class="button primary"
      disabled={hasAsked(seat)}
      onClick={() => sitting.ask((player) => player.rematch())}
    >
      <Icon of={RotateCcw} />
      {hasAsked(seat) ? 'Waiting for your opponent' : label}
    </button>
  );
}

function Actions({ sitting, onHide }: { sitting: Sitting; onHide(): void }): VNode {
  const seat = sitting.store.seat.value;
  const { rematch } = sitting.match.value;
  return (
    <div class="button-row">
      {seat !== null && <Rematch sitting={sitting} seat={seat} />}
      {seat === null && rematch && (
        <a class="button primary" href={pageUrl(`/watch/${rematch}`)}>
          Watch the rematch
        </a>
      )}
      <button type="button" class="button" onClick={onHide}>
        See the table
      </button>
      <SlipButtons sitting={sitting} />
      <a class="button quiet" href={pageUrl('/')}>
        Front page
      </a>
    </div>
  );
}

function Story(props: { sitting: Sitting; seat: Seat }): VNode | null {
  const { value: note, error } = useLoaded(() => withFiles(() => import('./StoryNote.tsx')));
  if (error) return <p role="alert">The story could not be opened. {whyNotLoaded(error)}</p>;
  return note ? <note.StoryNote {...props} /> : null;
}

/** Once it has appeared, unless the player is busy in a panel. */
function takeFocus({ target, currentTarget }: Event): void {
  const isIdle = document.activeElement?.matches('body, .tabletop');
  if (target === currentTarget && target instanceof HTMLElement && isIdle) target.focus();
}

export function ResultPanel({ sitting, result }: { sitting: Sitting; result: Result }): VNode {
  // Checking dice takes ciphers, which a game in progress has no need to fetch.
  const { value: aftermath, error } = useLoaded(() => import('../replay/Aftermath.tsx'));
  const isHidden = useSignal(false);
  const setHidden = (hidden: boolean) => (): void => {
    isHidden.value = hidden;
  };
  const seat = sitting.store.seat.value;
  const { winner, reason, rewards } = result;
  const { sides } = sitting.state.value;
  return (
    <>
      <button
        type="button"
        class="button primary result-again"
        hidden={!isHidden.value}
        onClick={setHidden(false)}
      >
        <Icon of={Trophy} /> Show the result
      </button>
      <section
        class="result"
        aria-label="Result"
        hidden={isHidden.value}
        tabIndex={-1}
        onAnimationEnd={takeFocus}
      >
        <header>
          <h2 class={`seat-${winner}`}>
            <WhoWon state={sitting.state.value} />
          </h2>
          <p class="muted">
            {reason} <b>{correctedNote(sitting.state.value)}</b>
          </p>
        </header>
        <div class="result-sides">
          {SEATS.map((seat) => (
            <Working key={seat} sitting={sitting} seat={seat} />
          ))}
        </div>
        {sitting.skin.rewardsTitle && (
          <section class="rewards">
            <h3>{sitting.skin.rewardsTitle}</h3>
            <ul>
              {rewards.length === 0 && (
                <li class="muted">
                  {winner === null ? 'None, since nobody won.' : 'This scenario has none.'}
                </li>
              )}
              {rewards.map(({ seat, text }) => (
                <li key={text}>
                  <b class={`seat-${seat}`}>
                    <bdi>{sides[seat].name}</bdi>
                  </b>{' '}
                  gain {text}
                </li>
              ))}
            </ul>
            {seat !== null && <Story sitting={sitting} seat={seat} />}
          </section>
        )}
        <Actions sitting={sitting} onHide={setHidden(true)} />
        {error && <p role="alert">The replay and the record could not be opened. {whyNotLoaded(error)}</p>}
        {aftermath && <aftermath.Aftermath sitting={sitting} />}
      </section>
      <PrintedSlip sitting={sitting} />
    </>
  );
}
