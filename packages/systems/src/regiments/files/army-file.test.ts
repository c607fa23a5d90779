import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { footprintOf, heightIn, unitStrength } from '../army.ts';
import { armyMeters, readArmy } from './army-file.ts';

const PLAIN = {
  name: 'Foot',
  type: 'infantry',
  size: 'regiment',
  points: 100,
  speed: 5,
  melee: 4,
  defence: 4,
  attacks: 12,
  nerve: [14, 16],
};

function file(...units) {
  return {
    name: 'Host',
    system: 'regiments',
    size: 1000,
    units: units.map((unit, index) => ({ ...PLAIN, name: `Unit ${index}`, ...unit })),
  };
}

const profileOf = (unit) => readArmy(file(unit)).units[0];

describe('a type', () => {
  it.each([
    ['infantry', 'horde', [200, 80], 1, 2, 4],
    ['large-infantry', 'legion', [240, 80], 2, 3, 4],
    ['swarm', 'horde', [120, 80], 0, 1, 1],
    ['monstrous-infantry', 'horde', [150, 100], 2, 3, 3],
    ['large-cavalry', 'regiment', [150, 50], 3, 4, 2],
    ['chariot', 'horde', [100, 200], 3, 3, 3],
    ['monster', 'single', [50, 50], 4, 5, 1],
    ['titan', 'single', [75, 75], 4, 6, 1],
    ['war-engine', 'single', [50, 50], 1, 2, 0],
    ['chariot', 'hero', [50, 100], 3, 3, 1],
    ['hero', 'single', [20, 20], 1, 2, 0],
  ])('%s %s has its footprint, heights and Unit Strength', (type, size, ...expected) => {
    const profile = profileOf({ type, size });
    expect([footprintOf(profile), heightIn(2, profile), heightIn(3, profile), unitStrength(profile)]).toEqual(
      expected,
    );
  });

  it('gives way to what the unit states', () => {
    const profile = profileOf({ footprint: [90, 30], height: 4, unitStrength: 2 });
    expect([footprintOf(profile), heightIn(3, profile), unitStrength(profile)]).toEqual([[90, 30], 4, 2]);
  });

  it('has less Unit Strength as rabble', () => {
    const sizes = ['troop', 'regiment', 'horde', 'legion'];
    expect(sizes.map((size) => unitStrength(profileOf({ size, keywords: ['Rabble'] })))).toEqual([
      1, 2, 3, 4,
    ]);
  });
});

describe('upgrades', () => {
  it('add their points, stats, rules, weapons, spells and notes', () => {
    const unit = {
      special: { 'crushing-strength': 1, regeneration: 5 },
      spells: { heal: 3 },
      upgrades: [
        { name: 'Wings', points: 30, speedBecomes: 10, defence: -1, special: { fly: true, regeneration: 4 } },
        {
          name: 'Horn',
          points: 15,
          speed: 1,
          waver: 1,
          special: { 'crushing-strength': 1 },
          spells: { heal: 2 },
        },
        {
          name: 'Odd Ring',
          points: 5,
          weapons: [{ name: 'Spark', range: 12, ranged: 4 }],
          notes: [{ name: 'Odd Ring' }],
        },
      ],
    };
    expect(profileOf(unit)).toMatchObject({
      points: 150,
      speed: 11,
      defence: 3,
      waver: 15,
      rout: 16,
      special: { 'crushing-strength': 2, regeneration: 4, fly: 1 },
      spells: { heal: 5 },
      weapons: [{ name: 'Spark' }],
      notes: [{ name: 'Odd Ring' }],
    });
    expect(armyMeters(file(unit))[0].used).toBe(150);
  });
});

it('reads dice in any letter case and spacing', () => {
  expect(profileOf({ attacks: 'd6 + 6' }).attacks).toBe('D6+6');
});

const artefact = (name) => ({ name, points: 5, artefact: true });

it.each([
  [[{ attacks: 'D20' }], 'dice such as D3 or D6+6'],
  [[{ weapons: [{ name: 'Bow', range: 24 }] }], 'Bow needs a Ranged'],
  [[{ limited: [{ rule: 'elite', n: 2 }] }], 'Elite takes no number'],
  [[{ auras: [{ rule: 'regeneration' }] }], 'Regeneration takes a roll from 2 to 6'],
  [[{ upgrades: [artefact('Axe'), artefact('Cup')] }], 'only one artefact'],
  [[{ upgrades: [artefact('Axe')] }, { upgrades: [artefact('Axe')] }], 'Unit 0 has Axe already'],
  [[{ points: 990, upgrades: [{ name: 'Flag', points: 20 }] }], 'they cost 1010'],
])('refuses %j', (units, text) => {
  expect(() => readArmy(file(...units))).toThrow(text);
});

it.each([
  [{ rule: 'regeneration', n: 5, in: 'melee' }, 'Regeneration is not used in an attack or a Nerve test'],
  [{ rule: 'crushing-strength', in: 'shooting' }, 'Crushing Strength counts only in melee'],
  [{ rule: 'inspiring', in: 'spells' }, 'Inspiring counts only in melee and shooting'],
  [{ rule: 'fearless', against: 'cavalry' }, 'Fearless is not used against any one enemy'],
  [{ rule: 'inspiring', against: 'cavalry' }, 'Inspiring is not used against any one enemy'],
  [{ rule: 'wild-charge', n: 'D3', against: 'cavalry' }, 'Wild Charge rolls its dice before it has a target'],
  [{ rule: 'vicious', for: 'cavalry' }, 'Vicious helps no friend unless it is an aura'],
  [{ rule: 'rallying', for: 'self' }, 'Rallying helps only other units'],
  [{ rule: 'elite', roll: 'hit' }, 'Elite is not for one roll'],
  [{ rule: 'scout', once: true }, 'Scout is used before the first turn'],
])('refuses the limit of %j, which could never apply', (grant, text) => {
  expect(() => profileOf({ limited: [grant] })).toThrow(text);
  expect(() => profileOf({ upgrades: [{ name: 'Charm', points: 5, limited: [grant] }] })).toThrow(text);
});

it('takes the limits that can apply', () => {
  const limited = [
    { rule: 'fearless', in: 'melee' },
    { rule: 'stealthy', in: 'spells' },
    { rule: 'dread', against: 'cavalry' },
    { rule: 'wild-charge', n: 2, against: 'cavalry' },
    { rule: 'radiance-of-life', for: 'cavalry' },
  ];
  const auras = [{ rule: 'vicious', for: 'cavalry' }];
  expect(profileOf({ limited, auras })).toMatchObject({ limited, auras });
});

it('reads the example in the manual', () => {
  const manual = readFileSync(new URL('../../../../../docs/armies.md', import.meta.url), 'utf8');
  const { units } = readArmy(parse(manual.match(/```yaml\n(.*?)```/s)[1]));
  expect(units[1]).toMatchObject({ points: 200, speed: 8, spells: { heal: 5 } });
});
