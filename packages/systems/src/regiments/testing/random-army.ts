// Armies drawn at random from every type, rule, weapon and spell. They go through the file's reader, as a user's would.
import type { Random } from '@sandtable/engine';
import type { Army, Profile } from '../army.ts';
import { readArmy } from '../files/army-file.ts';
import { idleLimits } from '../special/limits.ts';
import { recordOf, rulesFor } from '../special/records.ts';
import { SPELLS } from '../spells/records.ts';
import { UNIT_TYPES } from '../unit-types.ts';

const KEYWORDS = ['clan', 'rabble'];
const DICE = ['D3', 'D3+1', 'D6'];

function drawing(random: Random) {
  const from = (least: number, most: number) => least + Math.floor(random() * (most - least + 1));
  const pick = (items) => items[from(0, items.length - 1)];
  const some = (most: number, make) => Array.from({ length: from(0, most) }, (_, index) => make(index));
  const maybe = (chance: number, keys) => (random() < chance ? keys : {});
  return { from, pick, some, maybe };
}

function withoutIdleLimits(grant, isAura = false) {
  const idle = idleLimits(grant, isAura).map(({ key }) => key);
  return Object.fromEntries(Object.entries(grant).filter(([key]) => !idle.includes(key)));
}

/** A unit as a file would have it. */
function unitData(random: Random, name: string) {
  const { from, pick, some, maybe } = drawing(random);
  const numberFor = (rule: string) => {
    const { n } = recordOf(rule);
    if (n === 'need') return from(3, 6);
    return n === 'amount' && random() < 0.3 ? pick(DICE) : n && from(1, 2);
  };
  const special = (holder, most: number) =>
    Object.fromEntries(
      some(most, () => pick(Object.keys(rulesFor(holder)))).map((rule) => [rule, numberFor(rule) ?? true]),
    );
  const grant = () => {
    const rule = pick(Object.keys(rulesFor('unit')).filter((id) => id !== 'individual'));
    return {
      rule,
      n: numberFor(rule) ?? 1,
      ...maybe(0.25, { in: pick(['melee', 'shooting', 'spells']) }),
      ...maybe(0.2, { for: pick([...KEYWORDS, 'infantry', 'self']) }),
      ...maybe(0.15, { against: pick([...KEYWORDS, 'cavalry', 'regeneration']) }),
      ...maybe(rule === 'reroll-one' ? 1 : 0, { roll: pick(['hit', 'damage']) }),
    };
  };
  const type = pick([...Object.keys(UNIT_TYPES), 'infantry', 'infantry', 'cavalry']);
  const size = pick(Object.keys(UNIT_TYPES[type].sizes).filter((each) => each !== 'legion'));
  const { individual: _individual, ...rules } = special('unit', 5);
  const weapons = some(random() < 0.4 ? 2 : 0, (index) => ({
    name: `Weapon ${index + 1}`,
    range: pick([12, 18, 24, 48]),
    ...maybe(0.5, { attacks: pick([2, 6, 'D6', 'D6+2']) }),
    special: special('weapon', 3),
  }));
  const rout = from(10, 18);
  return {
    name,
    type,
    size,
    points: from(80, 220),
    speed: from(4, 9),
    melee: type === 'war-engine' ? null : from(3, 5),
    ranged: weapons.length > 0 ? from(4, 5) : null,
    defence: from(3, 6),
    attacks: pick([3, 5, 9, 12, 16, 'D6+6']),
    nerve: [rout - 2, rout],
    keywords: some(1, () => pick(KEYWORDS)),
    special: { ...rules, ...maybe(size === 'hero' ? 0.6 : 0, { individual: true }) },
    limited: some(2, () => withoutIdleLimits({ ...grant(), ...maybe(0.25, { once: true }) })),
    ...maybe(0.2, { auras: [withoutIdleLimits(grant(), true)] }),
    weapons,
    ...maybe(0.35, { spells: Object.fromEntries(some(3, () => [pick(Object.keys(SPELLS)), from(2, 8)])) }),
    ...maybe(0.1, { footprint: [from(40, 160), from(40, 100)], height: from(0, 6) }),
  };
}

export function randomArmy(random: Random, name = 'Motley Host', units = 8): Army {
  const data = Array.from({ length: units }, (_, index) => unitData(random, `Unit ${index + 1}`));
  return readArmy({ name, system: 'regiments', size: 5000, units: data });
}

export function randomProfile(random: Random): Profile {
  return randomArmy(random, 'One', 1).units[0];
}
