import { SEATS, type Seat, scoreOf } from '@sandtable/engine';
import type { VNode } from 'preact';
import { Clock } from '../../game/manners/Clock.tsx';
import type { Sitting } from '../../game/sitting.ts';
import { WinnerMark } from '../../game/WinnerMark.tsx';
import './Scoreboard.css';

function Side({ sitting, seat }: { sitting: Sitting; seat: Seat }): VNode {
  const state = sitting.state.value;
  const { name } = sitting.match.value.seats[seat];
  const points = scoreOf(state)[seat];
  const isLit = (state.result ? state.result.winner : state.awaiting?.seat) === seat;
  return (
    <div class={`scoreboard-side seat-${seat}`} data-lit={isLit}>
      <div class="scoreboard-names">
        <h2 class="one-line">
          <bdi>{state.sides[seat].name}</bdi>
        </h2>
        <p>
          <WinnerMark state={state} seat={seat} />
          {name && <bdi class="one-line">{name}</bdi>}
          {!state.result && <span>{sitting.skin.describeSide(state, seat)}</span>}
          <Clock sitting={sitting} seat={seat} />
        </p>
      </div>
      <output class="scoreboard-points">
        <span key={points}>{points}</span>
      </output>
    </div>
  );
}

/** What the audience must know before it believes the score, or else the scenario. */
function headlineOf({ store, playback, match }: Sitting): string {
  if (store.link.value !== 'live') return 'Reconnecting…';
  return playback?.moment.value ? 'Replay' : match.value.scenario.name;
}

export function Scoreboard({ sitting }: { sitting: Sitting }): VNode {
  const { stage, result } = sitting.state.value;
  return (
    <section class="plate scoreboard" aria-label="Score">
      {SEATS.map((seat) => (
        <Side key={seat} sitting={sitting} seat={seat} />
      ))}
      <div class="scoreboard-stage">
        <h1 class="plate-title one-line">{headlineOf(sitting)}</h1>
        <p>{result ? 'Final score' : stage}</p>
      </div>
    </section>
  );
}
