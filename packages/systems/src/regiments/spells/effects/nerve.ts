import { caption, say } from '@sandtable/engine';
import { andThen, certainly, chanceOf, gathered, percent } from '../../../common/chance.ts';
import { nerveNotes, oddsOf, testChances } from '../../fighting/nerve-odds.ts';
import type { Fate } from '../../fighting/nerve-test.ts';
import { stanceOf } from '../../units.ts';
import type { SpellEffect } from '../cast.ts';
import { chanceOfAny } from '../odds.ts';

export const unnerving: SpellEffect<'nerve'> = {
  foresee({ state, target }, _does, hits) {
    const tested = testChances(state, target, [])(0);
    const fates = gathered(andThen(hits, (count) => (count > 0 ? tested : certainly<Fate>('holds'))));
    return {
      summary: `${percent(chanceOf(fates, (fate) => fate !== 'holds'))} to waver or rout`,
      odds: [oddsOf(target, fates)],
      notes: [
        `${percent(chanceOfAny(hits))} that it must test`,
        ...nerveNotes(state, target, []),
        'The odds are those if nobody else shoots at it',
      ],
    };
  },
  resolve(game, { spell, target }, _does, hits) {
    if (hits === 0 || game.state.shaken.includes(target.id)) return;
    const show = caption(stanceOf(target).at, 'Must test');
    game.emit(
      { rule: spell.id, seat: target.seat, text: say`${target} must test its Nerve`, show },
      { shaken: [...game.state.shaken, target.id] },
    );
  },
};
