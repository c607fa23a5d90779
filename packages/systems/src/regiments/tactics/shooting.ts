import { type Candidate, candidateFor, type Decision, opponent, targetsOf } from '@sandtable/engine';
import { averageDamage } from '../fighting/attack.ts';
import { volley } from '../fighting/shooting.ts';
import { unitOf } from '../units.ts';
import { type Field, harm } from './field.ts';

/** A unit that has been hurt in this phase tests anyway, so this much of its damage is counted as still to come. */
const SHAKEN = 1;

/** The shots of the unit with the fewest targets, by the harm that each adds. The others can wait to see how it does. */
export function shotCandidates(field: Field, { seat, offers }: Decision): Candidate[] {
  const { state } = field;
  const shots = offers
    .filter(({ piece, unavailable }) => piece && !unavailable)
    .map(({ id, piece, input }) =>
      field.sides[opponent(seat)]
        .filter(({ unit }) =>
          targetsOf(input).some((target) => target.piece === unit.id && !target.unavailable),
        )
        .map((target) => {
          const damage = averageDamage(volley(state, unitOf(state, piece), target.unit));
          const taken = state.shaken.includes(target.unit.id) ? SHAKEN : 0;
          const before = { ...target, unit: { ...target.unit, damage: target.unit.damage - taken } };
          const gain = harm(field, before, taken + damage, false) - harm(field, before, taken, false);
          return candidateFor(gain, { offer: id, target: target.unit.id });
        }),
    );
  return shots.toSorted((a, b) => a.length - b.length)[0] ?? [];
}
