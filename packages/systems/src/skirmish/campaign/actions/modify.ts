import { CRITICALS } from '../../crew.ts';
import { diceOf, LONGEST_RANGE, MODIFICATION_IDS, type WeaponFile } from '../../files/model-file.ts';
import type { Phase } from '../../files/story-file.ts';
import { gain, type Member, raiseRating, type StoryCrew, tell } from '../crew.ts';
import { type Option, priced } from '../question.ts';
import { countAction, whyIdle } from './action.ts';

type ModificationId = (typeof MODIFICATION_IDS)[number];

interface Modification {
  readonly name: string;
  readonly parts: number;
  readonly rating: number;
  whyNot(weapon: WeaponFile): string | false;
  /** What it would do for that weapon, as a sentence. */
  describe(weapon: WeaponFile): string;
  change(weapon: WeaponFile): Partial<WeaponFile>;
}

const MORE_RANGE = 4;
const MOST_DICE = 12;

function critical(effect: 'maim' | 'pierce'): Modification {
  const { name, meaning } = CRITICALS[effect];
  return {
    name,
    parts: 3,
    rating: 6,
    whyNot: ({ criticals }) => !!criticals[effect] && `It already has ${name}`,
    describe: () => `Critical Effect: ${meaning}`,
    change: ({ criticals }) => ({ criticals: { ...criticals, [effect]: true } }),
  };
}

function testWith(weapon: WeaponFile, more: number): string {
  const { dice, stat } = diceOf(weapon);
  return `${dice + more}${stat}`;
}

export const MODIFICATIONS: Readonly<Record<ModificationId, Modification>> = {
  range: {
    name: `+${MORE_RANGE}″ Range`,
    parts: 2,
    rating: 4,
    whyNot: ({ range }) =>
      range === undefined
        ? 'A melee weapon has no Range'
        : range + MORE_RANGE > LONGEST_RANGE && `Range stops at ${LONGEST_RANGE}″`,
    describe: ({ range }) => (range === undefined ? '' : `From ${range}″ to ${range + MORE_RANGE}″.`),
    change: ({ range = 0 }) => ({ range: range + MORE_RANGE }),
  },
  maim: critical('maim'),
  pierce: critical('pierce'),
  die: {
    name: '+1 die',
    parts: 4,
    rating: 8,
    whyNot: (weapon) => diceOf(weapon).dice >= MOST_DICE && `A weapon has at most ${MOST_DICE} dice`,
    describe: (weapon) => `From ${testWith(weapon, 0)} to ${testWith(weapon, 1)}.`,
    change: (weapon) => ({ test: testWith(weapon, 1) }),
  },
};

function whyBarred(phase: Phase, model: Member, weapon: WeaponFile, id: ModificationId): string | false {
  const { modifications = [] } = weapon;
  const isDone = phase.modified.some(
    (each) => each.id === model.id && each.weapon === model.weapons.indexOf(weapon),
  );
  if (isDone) return 'It has been modified in this Story Phase';
  if (modifications.includes(id)) return 'It has had this modification';
  if (model.rank === 'grunt' && modifications.length > 0)
    return 'A Grunt’s weapon has one modification in all';
  return whyIdle(phase, model) ?? MODIFICATIONS[id].whyNot(weapon);
}

export function modifyOptions(crew: StoryCrew, phase: Phase): Option[] {
  return crew.models.flatMap((model) =>
    model.weapons.flatMap((weapon, index) =>
      MODIFICATION_IDS.map((id): Option => {
        const { name, parts, rating, describe, change } = MODIFICATIONS[id];
        return {
          id: `modify:${model.id}:${index + 1}:${id}`,
          label: name,
          group: `${model.name}: ${weapon.name}`,
          unit: model.id,
          detail: `${describe(weapon)} +${rating} Rating`.trim(),
          ...priced(crew, 'parts', parts, whyBarred(phase, model, weapon, id)),
          take() {
            countAction(crew, phase);
            gain(crew, 'parts', -parts);
            model.weapons[index] = {
              ...weapon,
              ...change(weapon),
              modifications: [...(weapon.modifications ?? []), id],
            };
            raiseRating(model, rating);
            phase.modified.push({ id: model.id, weapon: index });
            tell(crew, 'modify', `The ${weapon.name} of ${model.name} gains ${name}, for ${parts} Parts`);
          },
        };
      }),
    ),
  );
}
