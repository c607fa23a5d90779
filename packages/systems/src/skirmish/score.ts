import type { Report, ScoreLine } from '@sandtable/engine';
import type { Game } from './flow.ts';

export function score(
  game: Game,
  line: ScoreLine,
  report: Pick<Report, 'text' | 'detail' | 'show' | 'feats'>,
): void {
  game.emit({ ...report, rule: line.rule, seat: line.seat }, (state) => {
    state.ledger.push(line);
  });
}
