import { expect, test } from 'vitest';
import { unitsIn } from '../../files/formats.ts';
import type { Army } from '../../regiments/army.ts';
import { rulesFor } from '../../regiments/special/records.ts';
import { SPELLS } from '../../regiments/spells/records.ts';
import { targetsFor } from '../convert.ts';
import { artefact, asXml, BOG_HOST, HARBOUR_WATCH, RUN_TOGETHER, regiment } from '../testing/index.ts';
import { imported, read } from '../testing/read.ts';
import { roster, selection } from '../testing/rosters.ts';
import { abilitiesIn } from './abilities.ts';

/** As the referee has it. */
function unitWith(special: string, ...options: Record<string, unknown>[]) {
  const selections = [
    regiment('Pikes (10) Troop', 80, ['Inf', special, '5|4+|-|4+|10|10/12|1|2'], ...options),
  ];
  return (imported(asXml(roster('', '', {}, { selections })), 'regiments').force as Army).units[0];
}

test('a roster becomes an army, with what the referee does not know as notes', () => {
  const { file, force, remarks } = imported(asXml(BOG_HOST), 'regiments');
  const [spears, greased, hulks, wagon, witch] = (force as Army).units;
  expect(file.size).toBe(800);
  expect(spears).toMatchObject({
    name: 'Reed Spears Regiment',
    type: 'infantry',
    size: 'regiment',
    speed: 5,
    melee: 4,
    ranged: null,
    waver: 13,
    rout: 15,
    keywords: ['bogfolk'],
    special: { phalanx: 1 },
    limited: [{ rule: 'vicious', in: 'melee' }],
  });
  expect(greased).toMatchObject({
    name: 'Reed Spears Regiment 2',
    speed: 6,
    points: 140,
    upgrades: [{ name: 'Eel Grease', artefact: true }],
  });
  expect(hulks).toMatchObject({
    type: 'large-infantry',
    size: 'horde',
    rout: 17,
    special: { fearless: 1, 'crushing-strength': 2 },
    notes: [{ name: 'Sinking Feeling' }],
  });
  expect(wagon).toMatchObject({
    type: 'monster',
    footprint: [50, 100],
    height: 4,
    attacks: 'D6+5',
    weapons: [{ name: 'Mud Sling', range: 18, attacks: 4, special: { blast: 'D3+1', 'ignores-cover': 1 } }],
  });
  expect(witch).toMatchObject({
    type: 'cavalry',
    size: 'hero',
    speed: 8,
    points: 140,
    spells: { surge: 6, heal: 3 },
    auras: [{ rule: 'elite', in: 'shooting', for: 'war-engine' }],
  });
  expect(remarks.filter(({ kind }) => kind === 'by-hand')).toEqual([
    { kind: 'by-hand', unit: 'Peat Hulks Horde', text: 'Sinking Feeling.' },
  ]);
});

test('rules outside a profile are applied as a guess or kept as notes, and those that it names are not doubled', () => {
  const banner = selection('upgrade', 'Banner', { rules: { 'Rally Cry': 'Shout.' } });
  const pikes = regiment('Pikes (10) Troop', 80, ['Inf', 'Aura (Elite)', '5|4+|-|4+|10|10/12|1|2'], banner);
  const rules = ['Elite', 'Phalanx', 'Grudge'].map((name) => ({ name, description: `Of ${name}.` }));
  const selections = [{ ...pikes, rules }];
  const { force, remarks } = imported(asXml(roster('', '', {}, { selections })), 'regiments');
  const [{ special, notes }] = (force as Army).units;
  expect(special).toEqual({ phalanx: 1 });
  expect(notes).toMatchObject([
    { name: 'Banner' },
    { name: 'Grudge', text: 'Of Grudge.' },
    { name: 'Rally Cry' },
  ]);
  expect(remarks).toContainEqual(
    expect.objectContaining({ kind: 'guessed', text: expect.stringContaining('Phalanx') }),
  );
});

test('every rule and spell is known by the name in its record', () => {
  for (const [rule, { name, n }] of Object.entries(rulesFor('unit')))
    expect(abilitiesIn(n ? `${name.toUpperCase()} (4)` : name).rules).toEqual([{ rule, n: n ? 4 : 1 }]);
  for (const [id, { name }] of Object.entries(SPELLS))
    expect(abilitiesIn(`~${name} (3)`).spells).toEqual([{ id, dice: 3 }]);
});

test.each([
  ['Inspiring:(Self)', [{ rule: 'inspiring', n: 1, for: 'self' }]],
  ['Inspiring (Bogfolk only)', [{ rule: 'inspiring', n: 1, for: 'bogfolk' }]],
  ['Crushing Strength (1:(Cav only))', []],
  [
    'Piercing (+1 vs. Mon & Ttn)',
    [
      { rule: 'piercing', n: 1, against: 'monster' },
      { rule: 'piercing', n: 1, against: 'titan' },
    ],
  ],
  ['Rallying (1 – Bogfolk only)', [{ rule: 'rallying', n: 1, for: 'bogfolk' }]],
  ['Vicious (vs. Heroes)', [{ rule: 'vicious', n: 1, against: 'hero' }]],
  ['Regeneration (5+)', [{ rule: 'regeneration', n: 5 }]],
  ['Elite (on Tuesdays)', []],
  ['Phalanx (2)', []],
])('%s', (text, rules) => {
  expect(abilitiesIn(text)).toMatchObject({ rules, unknown: rules.length > 0 ? [] : [text] });
});

test.each([
  [
    'This unit gains Crushing Strength (+1) (not already in unit Profile).',
    { special: { 'crushing-strength': 2 } },
  ],
  ['This unit gains +1 to its Wavering Nerve value.', { waver: 11 }],
  [
    'Heroes only. This unit gains Fly and increases its Speed to 9, but decreases its Defence by 1.',
    { speed: 9, defence: 3, special: { fly: 1 } },
  ],
  ['This unit gains Heal (4). It does not increase existing Heal values.', { spells: { heal: 4 } }],
  [
    'This unit gains Heal (4) or if it already has Heal, its value is increased by 4.',
    { spells: { heal: 6 } },
  ],
  [
    'Once per game, this unit gains Pathfinder for 1 Turn.',
    { limited: [{ rule: 'pathfinder', once: true }] },
  ],
  [
    'Ranged attack, usable once per game: <Darts: 10", Att: 3; Always hits on 5+>',
    { weapons: [{ range: 10, special: { always: 5, once: 1 } }] },
  ],
])('an artefact: %s', (text, changed) => {
  const unit = unitWith('Crushing Strength (1) ~Heal (2)', artefact('Charm', 10, text));
  expect(unit).toMatchObject({ ...changed, points: 90 });
  expect(unit?.notes).toBeUndefined();
});

test('an option named for a rule adds to it only if it has a plus', () => {
  const strengthWith = (name: string) =>
    unitWith('Crushing Strength (1)', selection('upgrade', name))?.special['crushing-strength'];
  expect(['Crushing Strength (+2)', 'Crushing Strength (2)'].map(strengthWith)).toEqual([3, 2]);
});

test('an artefact adds nothing to what the unit has, or has bought, unless it says so', () => {
  const lute = artefact('Lute', 10, 'This unit gains Heal (2). It does not increase existing Heal values.');
  expect(unitWith('~Heal (1)', lute, selection('upgrade', 'Heal (3)'))?.spells).toEqual({ heal: 3 });
  const brutalWith = (rule: string) =>
    unitWith('Brutal', artefact('Drum', 10, `This unit gains ${rule}.`))?.special.brutal;
  expect(['Brutal', 'Brutal (+1)'].map(brutalWith)).toEqual([1, 2]);
});

test('text may have the type in the row, the rules after the options, and dashes in their limits', () => {
  const heading = 'Sp Me Ra De US Att Ne Pts';
  const text = `Bog Host [310 / 500]
Peat Hulks ${heading}
Mon Inf Horde [215] 5 4+ - 5+ 3 18 -/17 [200]
Eel Grease [15]
Special Rules: Rallying (1 - Bogfolk only), Brutal Keywords: Bogfolk
Fen Witch ${heading}
Hero (Cav) 1 Spellcaster 2 [95] 8 5+ - 4+ 0 1 10/12 [75]
Heal (3) [20]
Special Rules: Individual`;
  expect((imported(text, 'regiments').force as Army).units).toMatchObject([
    {
      type: 'monstrous-infantry',
      size: 'horde',
      points: 215,
      keywords: ['bogfolk'],
      special: { brutal: 1 },
      limited: [{ rule: 'rallying', n: 1, for: 'bogfolk' }],
      notes: [{ name: 'Eel Grease' }],
    },
    {
      name: 'Fen Witch',
      type: 'cavalry',
      size: 'hero',
      points: 95,
      special: { individual: 1 },
      spells: { heal: 3 },
    },
  ]);
});

test('an artefact that is only partly understood changes nothing, and is a note', () => {
  const text = 'This unit gains Elite. It sinks on a 1.';
  const unit = unitWith('', artefact('Charm', 10, text));
  expect(unit?.special).toEqual({});
  expect(unit).toMatchObject({ points: 90, notes: [{ name: 'Charm', text }] });
});

test('a 2nd edition list in text is refereed too', () => {
  const { file } = imported(RUN_TOGETHER, 'regiments');
  expect(unitsIn(file.units).slice(2)).toMatchObject([
    {
      weapons: [{ name: 'Rifles', range: 24 }],
      special: { piercing: 1, reload: true },
      notes: [{ name: 'Swap their slings (lower Defence to 2+)' }, { name: 'Horn of the Pass' }],
    },
    { type: 'large-cavalry', footprint: [150, 100] },
    { type: 'war-engine', size: 'single', weapons: [{ range: 48 }] },
    { size: 'hero', spells: { fireball: 6, 'bane-chant': 2 }, upgrades: [{ points: 15 }] },
  ]);
});

test('a list of another game, or with no stats, is only for the open table', () => {
  expect(targetsFor(read(asXml(BOG_HOST))).map(({ id }) => id)).toEqual(['regiments', 'open']);
  for (const source of [asXml(HARBOUR_WATCH), '200, Bog Troll Horde\n90, Fen Witch'])
    expect(() => imported(source, 'regiments')).toThrow('It has no Kings of War profiles');
});

test('a selection of two like units is two, each at its own price', () => {
  const pikes = regiment('Pikes (10) Troop', 160, ['Inf', '', '5|4+|-|4+|10|10/12|1|2']);
  const { force } = imported(
    asXml(roster('', '', {}, { selections: [{ ...pikes, number: 2 }] })),
    'regiments',
  );
  expect((force as Army).units.map(({ points }) => points)).toEqual([80, 80]);
});

test('a limit on an attack that names no target is left to the players', () => {
  expect(unitWith('Elite (Bows only)')).toMatchObject({ notes: [{ name: 'Elite (Bows only)' }] });
});
