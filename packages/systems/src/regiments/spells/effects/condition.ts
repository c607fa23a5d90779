import { caption, type RuleId, say, update } from '@sandtable/engine';
import { percent } from '../../../common/chance.ts';
import type { Game } from '../../flow.ts';
import { withConditions } from '../../special/acts.ts';
import { recordOf } from '../../special/records.ts';
import { stanceOf, unitOf } from '../../units.ts';
import type { Cast, SpellEffect } from '../cast.ts';
import { chanceOfAny } from '../odds.ts';

/** Without `isLogged`, it is only bookkeeping. */
export function leaveCondition(game: Game, { spell, target }: Cast, rule: RuleId, isLogged: boolean): void {
  const unit = unitOf(game.state, target.id);
  const { name } = recordOf(rule);
  const { conditions } = withConditions(unit, [{ rule, n: 1 }]);
  const told = { seat: unit.seat, text: say`${unit} is ${name}`, show: caption(stanceOf(unit).at, name) };
  game.emit({ rule: spell.id, also: [rule], ...(isLogged && told) }, update(unit, { conditions }));
}

export const conditioning: SpellEffect<'condition'> = {
  foresee({ target }, { leaves }, hits) {
    const { name, effect } = recordOf(leaves);
    const chance = chanceOfAny(hits);
    const outcomes = [
      { label: name, chance },
      { label: 'Nothing', chance: 1 - chance },
    ];
    return {
      summary: `${percent(chance)} ${name}`,
      odds: [{ piece: target.id, outcomes }],
      notes: [`${name}: ${effect}`],
    };
  },
  resolve(game, cast, { leaves }, hits) {
    if (hits > 0) leaveCondition(game, cast, leaves, true);
  },
};
