import { REFEREE } from '@sandtable/engine';
import { averageOf, percent } from '../../../common/chance.ts';
import { isInMelee } from '../../engaged.ts';
import { conditionsLeftBy } from '../../fighting/attack.ts';
import { damageChances } from '../../fighting/attack-odds.ts';
import { rollToDamage } from '../../fighting/make-attack.ts';
import { forecastFate, summariseShot } from '../../fighting/shooting.ts';
import { recordOf } from '../../special/records.ts';
import type { SpellEffect } from '../cast.ts';
import { drain, forecastDrain } from '../drain.ts';
import { chanceOfAny, rowsOf } from '../odds.ts';

export const damaging: SpellEffect<'damage'> = {
  foresee({ state, caster, target, attack }, { drainsWithin }) {
    const dealt = damageChances(attack);
    const average = `${averageOf(dealt).toFixed(1)} damage`;
    const lasting = conditionsLeftBy(attack)
      .map(({ rule }) => recordOf(rule))
      .filter(({ endsWithTest }) => !endsWithTest)
      .map(({ name, effect }) => `${percent(chanceOfAny(dealt))} ${name}: ${effect}`);
    const notes = [...lasting, ...(drainsWithin ? [forecastDrain(state, caster, drainsWithin)] : [])];
    if (isInMelee(state, target))
      return {
        summary: average,
        odds: [{ piece: target.id, outcomes: rowsOf(dealt, (amount) => `${amount} damage`, 'Nothing') }],
        notes: [...notes, `${average} on average. In melee, it takes no Nerve test for that`],
      };
    const fate = forecastFate(state, attack, target);
    return {
      ...fate,
      summary: summariseShot(state, attack, target),
      notes: [...notes, ...(fate.notes ?? [])],
    };
  },
  resolve(game, { state, caster, spell, target, attack }, { drainsWithin }, hits) {
    const damage = rollToDamage(game, attack, hits, target);
    if (damage === 0) return;
    if (!isInMelee(state, target) && !state.shaken.includes(target.id))
      game.note(REFEREE, { shaken: [...state.shaken, target.id] });
    if (drainsWithin)
      game.schedule(drain.task({ unit: caster.id, spell: spell.id, within: drainsWithin, damage }));
  },
};
