import { type Result, SEATS, type Seat, scoreOf } from '@sandtable/engine';
import type { VNode } from 'preact';
import type { GameController } from '../../../controller/game-controller.ts';
import { correctedNote } from '../../game/agreements/corrected.ts';
import { numeral, signed } from '../../game/signed.ts';
import { WhoWon } from '../../game/WhoWon.tsx';
import { workingOf } from '../../game/working.ts';
import { Fitted } from './Fitted.tsx';
import { sideNames } from './side-names.ts';
import './Outcome.css';

function Points({ controller, seat }: { controller: GameController; seat: Seat }): VNode {
  const state = controller.state.value;
  const lines = workingOf(state, seat);
  return (
    <div>
      <h3 class={`seat-${seat}`}>
        <bdi>{sideNames(controller, seat).title}</bdi> <span>{numeral(scoreOf(state)[seat])}</span>
      </h3>
      {lines.length === 0 && <p class="muted">No points</p>}
      {lines.map(({ text, points }, index) => (
        <p key={index}>
          {text} <b>{signed(points)}</b>
        </p>
      ))}
    </div>
  );
}

/** Who won, and where each point came from. */
export function Outcome({
  controller,
  result: { winner, reason },
}: {
  controller: GameController;
  result: Result;
}): VNode {
  const state = controller.state.value;
  const victor = winner === null ? undefined : sideNames(controller, winner);
  return (
    <section class="outcome" aria-label="Result">
      <Fitted>
        <div class="plate" data-seat={winner}>
          <header>
            <h2>
              {victor?.isPlayer ? (
                <>
                  <bdi>{victor.title}</bdi> wins
                </>
              ) : (
                <WhoWon state={state} />
              )}
            </h2>
            <p>
              {reason} {correctedNote(state)}
            </p>
          </header>
          <div class="outcome-sides">
            {SEATS.map((seat) => (
              <Points key={seat} controller={controller} seat={seat} />
            ))}
          </div>
        </div>
      </Fitted>
    </section>
  );
}
