import { opponent } from '@sandtable/engine';
import { sum } from '../../common/best.ts';
import { piecesOf } from '../../common/pieces.ts';
import type { ParamsOf } from '../files/scenario-rules.ts';
import type { Module } from '../flow.ts';
import { score } from '../score.ts';

const RULE = 'bounty';

/** One side scores the printed Health of each enemy that is Incapacitated, by whatever hand. */
export function bounty({ side: seat }: ParamsOf<typeof RULE>): Module {
  return {
    onIncapacitated(game, model) {
      if (model.seat === seat) return;
      const points = model.profile.health;
      const line = { seat, points, rule: RULE, text: `${model.name} Incapacitated, Health ${points}` };
      score(game, line, { detail: `+${points} to ${game.state.sides[seat].name}` });
    },
    outlook(state) {
      const health = sum(piecesOf(state, opponent(seat)), ({ fate, profile }) => (fate ? 0 : profile.health));
      const text = `+1 for each Health Incapacitated, of ${health} left`;
      return { title: 'Still to be won', lines: [{ seat, text }] };
    },
  };
}
