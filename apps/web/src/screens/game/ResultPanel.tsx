import { type Result, SEATS, type Seat, scoreOf } from '@sandtable/engine';
import { Trophy } from 'lucide';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { pageUrl } from '../../browser/address.ts';
import { importWithZod } from '../../browser/import-with-zod.ts';
import { Failure } from '../../components/Failure.tsx';
import { PhaseLink } from '../../components/story/PhaseLink.tsx';
import type { GameController } from '../../controller/game-controller.ts';
import { Button } from '../../ui/Button.tsx';
import { MoreBelow } from '../../ui/MoreBelow.tsx';
import { useLoaded } from '../../ui/useLoaded.ts';
import { correctedNote } from './agreements/corrected.ts';
import { Rematch, useGoingToRematch } from './Rematch.tsx';
import { PrintedSummary, SummaryButtons, titleOf } from './ResultSummary.tsx';
import { rematchRequest } from './rematch-request.ts';
import { resultPutAway } from './result-put-away.ts';
import type { StoryNoteProps } from './StoryNote.tsx';
import { numeral, signed } from './signed.ts';
import { WhoWon } from './WhoWon.tsx';
import { workingOf } from './working.ts';
import './ResultPanel.css';

/** Each point that a side scored, and where it came from. */
function Working({ controller, seat }: { controller: GameController; seat: Seat }): VNode {
  const state = controller.state.value;
  const lines = workingOf(state, seat);
  return (
    <section class="card working">
      <h3 class={`seat-${seat}`}>
        <bdi>{titleOf(controller, seat)}</bdi> <span>{numeral(scoreOf(state)[seat])}</span>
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

function Actions({ controller, onHide }: { controller: GameController; onHide(): void }): VNode {
  return (
    <div class="button-row">
      <Rematch controller={controller} />
      <Button label="See the table" onClick={onHide} />
      <SummaryButtons controller={controller} />
      <a class="button quiet" href={pageUrl('/')}>
        Front page
      </a>
    </div>
  );
}

function Story(props: StoryNoteProps): VNode | null {
  const { value: note, error } = useLoaded(() => importWithZod(() => import('./StoryNote.tsx')));
  if (error) return <Failure error={error} />;
  return note ? <note.StoryNote {...props} /> : null;
}

/** Once it has appeared, unless the player is busy in a panel. */
function takeFocus({ target, currentTarget }: Event): void {
  const isIdle = document.activeElement?.matches('body, .tabletop');
  if (target === currentTarget && target instanceof HTMLElement && isIdle)
    target.querySelector<HTMLElement>('.result-body')?.focus();
}

export function ResultPanel({ controller, result }: { controller: GameController; result: Result }): VNode {
  // Checking dice takes ciphers, which a game in progress has no need to fetch.
  const { value: aftermath, error } = useLoaded(() => import('./report/Aftermath.tsx'));
  useGoingToRematch(controller);
  const request = rematchRequest(controller);
  const [phaseKey, setPhaseKey] = useState<string>();
  const isHidden = resultPutAway(controller);
  const setHidden = (hidden: boolean) => (): void => {
    isHidden.value = hidden;
  };
  const seat = controller.store.seat.value;
  const { winner, reason, rewards } = result;
  const { rewardsTitle = rewards.length > 0 && 'Rewards' } = controller.skin;
  const { sides } = controller.state.value;
  const { fixture } = controller.match.value;
  const hasStories = !fixture || fixture.isCampaign;
  return (
    <>
      {isHidden.value && (
        <div class="button-row result-again">
          <Button
            look={request ? undefined : 'primary'}
            icon={Trophy}
            label="Show the result"
            onClick={setHidden(false)}
          />
          {request && <Rematch controller={controller} />}
        </div>
      )}
      <section class="result" aria-label="Result" hidden={isHidden.value} onAnimationEnd={takeFocus}>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls by the keys */}
        <div class="result-body" tabIndex={0}>
          <div class="result-lines">
            <header>
              <h2 class={`seat-${winner}`}>
                <WhoWon state={controller.state.value} />
              </h2>
              <p class="muted">
                {reason} <b>{correctedNote(controller.state.value)}</b>
              </p>
            </header>
            <div class="result-sides">
              {SEATS.map((seat) => (
                <Working key={seat} controller={controller} seat={seat} />
              ))}
            </div>
            {rewardsTitle && hasStories && (
              <section class="rewards">
                <h3>{rewardsTitle}</h3>
                <ul>
                  {rewards.length === 0 && (
                    <li class="muted">
                      {winner === null ? 'None, since nobody won.' : 'This scenario has none.'}
                    </li>
                  )}
                  {rewards.map(({ seat, text }, index) => (
                    <li key={index}>
                      <b class={`seat-${seat}`}>
                        <bdi>{sides[seat].name}</bdi>
                      </b>{' '}
                      gain {text}
                    </li>
                  ))}
                </ul>
                {seat !== null && !fixture && (
                  <Story controller={controller} seat={seat} onPhase={setPhaseKey} />
                )}
              </section>
            )}
          </div>
          <MoreBelow />
        </div>
        <div class="result-foot">
          {phaseKey && (
            <p class="result-phase">
              <PhaseLink forceKey={phaseKey} />
              <small class="small-print">Until it is played, a rematch has the same line-up.</small>
            </p>
          )}
          <p class="rematch-request" role="status">
            {request?.text}
          </p>
          <Actions controller={controller} onHide={setHidden(true)} />
          <Failure error={error} />
          {aftermath && !controller.judge && <aftermath.Aftermath controller={controller} />}
        </div>
      </section>
      <PrintedSummary controller={controller} />
    </>
  );
}
