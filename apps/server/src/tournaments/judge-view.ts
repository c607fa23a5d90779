import { isPaused, SEATS, type Seat } from '@sandtable/engine';
import { clocksAt, openCalls, ruledResultOf } from '@sandtable/match';
import type { JudgeView } from '@sandtable/protocol';
import type { TableResult } from '@sandtable/tournament';
import { now } from '../common/time.ts';
import type { LiveGame } from '../games/live-game.ts';
import { wordsOfRuling } from '../storage/rulings.ts';

/** `played` is the game's own result. */
export function judgeView(game: LiveGame, played: TableResult | undefined): JudgeView {
  const { lobby, play } = game.match;
  const state = play?.state;
  const clocks = play ? clocksAt(play, now(), game.outages) : undefined;
  const nameOf = (seat: Seat): string => lobby.chairs[seat].name || lobby.chairs[seat].force.name;
  const calls = openCalls(lobby).map(({ seat, text, time, left }) => {
    const [first = 0, second = 0] = SEATS.map((each) =>
      Math.max(0, (left?.[each] ?? 0) - (clocks?.left[each] ?? 0)),
    );
    return { seat, text, time, spentMs: [first, second] as const };
  });
  const isStopped = state && !state.result && isPaused(state);
  return {
    match: game.view,
    isRefereed: !game.system.rules.edit,
    pausedBy: isStopped ? (state.pausedByJudge ? 'judge' : 'players') : null,
    clocks,
    awaiting: state?.awaiting?.seat,
    calls,
    result: ruledResultOf(lobby) ?? played,
    isAmended: !!lobby.amendments?.length,
    rulings: (lobby.rulings ?? []).map((ruling) => ({
      time: ruling.time,
      text: wordsOfRuling(ruling, [nameOf(0), nameOf(1)]),
      reason: ruling.reason,
    })),
  };
}
