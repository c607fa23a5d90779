import { opponent } from '@sandtable/engine';
import { piecesOf } from '../../common/pieces.ts';
import { sum } from '../../common/sum.ts';
import type { Implementation } from '../flow.ts';
import { score } from '../score.ts';
import type { Model } from '../state.ts';

const RULE = 'bounty';

function lineFor({ name, profile }: Model): string {
  return `${name} Incapacitated, Health ${profile.health}`;
}

/** One side scores the printed Health of each enemy that is Incapacitated, by whatever hand. */
export const bounty: Implementation<'bounty'> = {
  module: ({ side: seat }) => ({
    onIncapacitated(game, model) {
      if (model.seat === seat) return;
      const points = model.profile.health;
      const line = { seat, points, rule: RULE, text: lineFor(model) };
      score(game, line, { detail: `+${points} to ${game.state.sides[seat].name}` });
    },
    onPutBack(game, model) {
      if (model.seat === seat) return;
      game.note(RULE, (state) => {
        state.ledger = state.ledger.filter(({ text }) => text !== lineFor(model));
      });
    },
    scorePreview(state) {
      const health = sum(piecesOf(state, opponent(seat)), ({ fate, profile }) => (fate ? 0 : profile.health));
      const text = `+1 for each Health Incapacitated, of ${health} left`;
      return { title: 'Still to be won', lines: [{ seat, text }] };
    },
  }),
};
