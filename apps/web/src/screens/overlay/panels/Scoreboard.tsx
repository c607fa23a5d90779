import { isDiceDown, SEATS, type Seat, scoreOf } from '@sandtable/engine';
import type { VNode } from 'preact';
import type { GameController } from '../../../controller/game-controller.ts';
import { Clock } from '../../game/agreements/Clock.tsx';
import { projectionTitle } from '../../game/projection-title.ts';
import { numeral } from '../../game/signed.ts';
import { WinnerMark } from '../../game/WinnerMark.tsx';
import { sideNames } from './side-names.ts';
import './Scoreboard.css';

function Side({ controller, seat }: { controller: GameController; seat: Seat }): VNode {
  const state = controller.state.value;
  const { title, subtitle } = sideNames(controller, seat);
  const points = scoreOf(state)[seat];
  const projected = controller.scorePreview.value?.totals?.[seat];
  const isLit = (state.result ? state.result.winner : state.awaiting?.seat) === seat;
  return (
    <div class={`scoreboard-side seat-${seat}`} data-lit={isLit}>
      <div class="scoreboard-names">
        <h2 class="one-line">
          <bdi>{title}</bdi>
        </h2>
        <p>
          <WinnerMark state={state} seat={seat} />
          {subtitle && <bdi class="one-line">{subtitle}</bdi>}
          {!state.result && !isDiceDown(state, seat) && (
            <span>{controller.skin.describeSide(state, seat)}</span>
          )}
          <Clock controller={controller} seat={seat} />
        </p>
      </div>
      {projected !== undefined && (
        <p class="scoreboard-projection">
          <small>{projectionTitle(state)}</small> {numeral(projected)}
        </p>
      )}
      <output class="scoreboard-points">
        <span key={points}>{numeral(points)}</span>
      </output>
    </div>
  );
}

/** What the audience must know before it believes the score, or else the scenario. */
function headlineOf({ store, playback, match }: GameController): string {
  if (store.status.value !== 'live') return 'Reconnecting…';
  return playback?.moment.value ? 'Replay' : match.value.scenario.name;
}

export function Scoreboard({ controller }: { controller: GameController }): VNode {
  const { stage, result } = controller.state.value;
  return (
    <section class="plate scoreboard" aria-label="Score">
      {SEATS.map((seat) => (
        <Side key={seat} controller={controller} seat={seat} />
      ))}
      <div class="scoreboard-stage">
        <h1 class="plate-title one-line">{headlineOf(controller)}</h1>
        <p>{result ? 'Final score' : stage}</p>
      </div>
    </section>
  );
}
