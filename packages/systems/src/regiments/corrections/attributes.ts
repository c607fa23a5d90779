import { attributesOf, type SettableAttribute } from '@sandtable/engine/by-hand';
import type { Amount } from '../amounts.ts';
import { unitStrength, WEAPONS } from '../army.ts';
import { rulesFor, SPECIAL_RULES } from '../special/records.ts';
import { MOST_SPELL_DICE, SPELLS } from '../spells/records.ts';
import type { Unit } from '../state.ts';
import { heightOf } from '../units.ts';

const NEEDS = [2, 3, 4, 5, 6].map((need) => [need, `${need}+`] as const);
const NONE = [null, 'none'] as const;

/** The choices for an amount that is dice: those dice, or a plain number. */
function diceOrNumber(dice: string, most: number): [Amount, string][] {
  return [dice, ...Array.from({ length: most }, (_, index) => index + 1)].map((amount) => [
    amount,
    `${amount}`,
  ]);
}

/** A unit has both a weapon and a Ranged, or neither. */
function withTheOther(
  attribute: SettableAttribute,
  other: SettableAttribute,
  usual: number,
): SettableAttribute {
  return {
    ...attribute,
    set(unit, value, state) {
      attribute.set(unit, value, state);
      other.set(unit, value === 0 ? 0 : other.value || usual, state);
    },
  };
}

function spellAttributes(unit: Unit): SettableAttribute[] {
  const { level } = attributesOf(unit, 'Spells');
  return Object.entries(SPELLS).map(([id, { name }]) => ({
    ...level(`profile.spells.${id}`, name, MOST_SPELL_DICE),
    // A unit with no spells has nothing to hold the dice.
    set(draft, dice) {
      const { profile } = draft as Unit;
      const { [id]: _old, ...others } = profile.spells ?? {};
      Object.assign(profile, { spells: dice > 0 ? { ...others, [id]: dice } : others });
    },
  }));
}

function conditionAttributes(unit: Unit): SettableAttribute[] {
  const { flag } = attributesOf(unit, 'Conditions');
  const { conditions = [] } = unit;
  return Object.entries(SPECIAL_RULES)
    .filter(([, { on }]) => on === 'condition')
    .map(([rule, { name }]) => {
      const others = conditions.filter((condition) => condition.rule !== rule);
      return {
        ...flag('conditions', name, [others, [...others, { rule, n: 1 }]]),
        id: `conditions.${rule}`,
        value: Number(others.length < conditions.length),
      };
    });
}

export function unitAttributes(unit: Unit): SettableAttribute[] {
  const { number, choice } = attributesOf(unit, 'Profile');
  const [status, special] = [attributesOf(unit, 'Status'), attributesOf(unit, 'Special rules')];
  const { waver, rout, attacks, weapons: listed } = unit.profile;
  const ranged = choice('profile.ranged', 'Ranged', [NONE, ...NEEDS]);
  const weapons = Object.entries(WEAPONS).map(([id, range]) => [id, `${id}, ${range}″`] as const);
  const weapon = choice('profile.weapon', 'Weapon', [NONE, ...weapons]);
  return [
    status.flag('wavering', 'Wavering'),
    status.flag('disordered', 'Disordered'),
    status.flag('hasShot', 'Has shot'),
    // A charge is more than its order, and is undone only by taking it back.
    ...(unit.charge
      ? [status.flag('charge.hindered', 'Hindered')]
      : [
          status.choice('order', 'Order', [
            NONE,
            ['halt', 'Halt'],
            ['change-facing', 'Change Facing'],
            ['advance', 'Advance'],
            ['back', 'Back'],
            ['sidestep', 'Sidestep'],
            ['at-the-double', 'At the Double'],
            ['charge', 'Charge'],
            ['counter-charge', 'Counter-charge'],
          ]),
        ]),
    number('profile.speed', 'Speed', 1, 20),
    choice('profile.melee', 'Melee', [NONE, ...NEEDS]),
    ...(listed?.length ? [ranged] : [withTheOther(ranged, weapon, 1), withTheOther(weapon, ranged, 4)]),
    number('profile.defence', 'Defence', 2, 6),
    typeof attacks === 'string'
      ? choice('profile.attacks', 'Attacks', diceOrNumber(attacks, 60))
      : number('profile.attacks', 'Attacks', 0, 80),
    number('profile.waver', 'Waver', 2, rout),
    number('profile.rout', 'Rout', waver, 60),
    number('profile.points', 'Points', 1, 1000),
    { ...number('profile.unitStrength', 'Unit Strength', 0, 10), value: unitStrength(unit.profile) },
    { ...number('profile.height', 'Height', 0, 10), value: heightOf(unit) },
    ...Object.entries(rulesFor('unit')).map(([rule, { name, n }]) => {
      const path = `profile.special.${rule}`;
      const had = unit.profile.special[rule];
      if (n === 'need') return special.choice(path, name, [[undefined, 'none'], ...NEEDS]);
      if (typeof had === 'string')
        return special.choice(path, name, [[undefined, 'none'], ...diceOrNumber(had, 12)]);
      return n ? special.level(path, name, 12) : special.flag(path, name, [undefined, 1]);
    }),
    ...spellAttributes(unit),
    ...conditionAttributes(unit),
  ];
}
