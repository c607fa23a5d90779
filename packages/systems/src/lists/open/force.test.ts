import { expect, test } from 'vitest';
import { unitsIn } from '../../files/formats.ts';
import { openFile } from '../../files/open.ts';
import { writeForce } from '../../files/write.ts';
import { asXml, BOG_HOST, FORGE_EXPORT, HARBOUR_WATCH } from '../testing/index.ts';
import { imported } from '../testing/read.ts';
import { profile, roster, selection } from '../testing/rosters.ts';

const XML = asXml(HARBOUR_WATCH);
const unitsOf = (...args: Parameters<typeof imported>) => unitsIn(imported(...args).file.units);

test('a roster becomes a force that can be written and opened, with its profiles and rules on its cards', async () => {
  const { file } = imported(XML, 'open');
  expect((await openFile(writeForce(file), 'force')).findings).toEqual([]);
  const [maud, dockhands, outriders] = unitsIn(file.units);
  expect(maud?.text).toContain('Bellow: Friends within 6" hear her.');
  expect(maud?.text).toContain('Pony: Move 10" · Save 4+ · Wounds 1');
  expect(maud?.text).toMatch(/THE WHOLE ARMY\n.*Night Raid.*\nHigh Tide: Friends wade at full speed/);
  expect(dockhands).toMatchObject({
    count: 9,
    points: 100,
    stats: [
      { name: 'Move', value: '6"' },
      { name: 'Save', value: '4+' },
      { name: 'Wounds', value: '1' },
    ],
    text: expect.stringContaining('9× Cudgel\nCudgel: Range 12" · Dice 2'),
    others: [{ name: 'Dockhand (Lantern)', count: 1 }],
  });
  expect(outriders).toMatchObject({
    count: 3,
    others: [{ name: 'Outrider Captain', stats: [{ value: '14"' }, {}, {}] }],
  });
});

test('bases are guessed from keywords and asked for once each, and an answer replaces its guess', () => {
  const { questions } = imported(XML, 'open');
  const guesses = questions.map(({ name, base }) => `${name}: ${base?.reason}`);
  expect(guesses).toEqual(
    expect.arrayContaining([
      'Harbourmaster: cavalry',
      'Beacon: terrain',
      'Outrider Captain: cavalry',
      'Mule Rider: cavalry',
    ]),
  );
  const asked = questions.filter(({ name }) => name === 'Dockhand');
  expect(asked).toHaveLength(1);
  const bases = { [asked[0]?.base?.key ?? '']: { shape: 'round', width: 28.5, depth: 28.5 } } as const;
  expect(unitsOf(XML, 'open', { bases })[1]).toMatchObject({ base: 28.5, others: [{ base: 28.5 }] });
});

test('a base is guessed from a name, from gear, from toughness or from a lone model’s points', () => {
  const reasons = (source: string) => imported(source, 'open').questions.map(({ base }) => base?.reason);
  const guesses = {
    'Harbour Cannon (90 pts)': 'a war machine',
    'Gunner with Cannon (20 pts)': 'infantry',
    '5 Reed Knights (120 pts)': 'cavalry',
    '5 Foot Knights (90 pts)': 'infantry',
    'Rattler (65 pts): Iron wheels': 'a vehicle',
    'Old Moth (150 pts): Hero, Tough(12)': 'a tough or costly model',
    'Leviathan (240 pts)': 'a tough or costly model',
    'Fen Hero (40 pts)': 'a hero',
    'Fen King (240 pts)': 'infantry',
  };
  expect(reasons(Object.keys(guesses).join('\n'))).toEqual(Object.values(guesses));

  const withWounds = (...wounds: number[]) => {
    const selections = wounds.map((W) =>
      selection('model', `No. ${W}`, { profiles: [profile('Unit', 'Body', { M: 5, T: 4, W })] }),
    );
    return reasons(asXml(roster('', '', {}, { selections })));
  };
  expect(withWounds(1, 12)).toEqual(['infantry', 'a tough or costly model']);
  expect(withWounds(10, 20)).toEqual(['infantry', 'infantry']);
});

test('every number of models in a text can be corrected', () => {
  const text = '20 Gulls (100 pts)\n10 Gulls (100 pts)\nReed Spears Regiment (20) 120 pts';
  const { questions } = imported(text, 'open');
  const counts = Object.fromEntries(questions.map(({ count }, index) => [count?.key, 3 - index]));
  expect(unitsOf(text, 'open', { counts }).map(({ count }) => count)).toEqual([3, 2, 1]);
});

test('bases that the list states are not asked for', () => {
  const { file, questions } = imported(JSON.stringify(FORGE_EXPORT), 'open');
  expect(questions).toEqual([]);
  expect(file.units).toMatchObject([{ base: 28 }, { base: { shape: 'oval', width: 35, depth: 60 } }]);
});

test('regiments stand on trays, and a number that the list lacks is asked for', () => {
  const square = (width: number, depth = width) => ({ shape: 'rectangle', width, depth });
  expect(unitsOf(asXml(BOG_HOST), 'open').slice(1)).toMatchObject([
    { count: 20, files: 5, base: square(20) },
    { count: 6, files: 3, base: square(40) },
    { count: 1, base: square(50, 100) },
    { count: 1, base: square(25, 50) },
  ]);
  const text = '200, Bog Troll Horde\n90, Fen Witch';
  expect(unitsOf(text, 'open')).toMatchObject([{ count: 6, files: 3 }, { count: 1 }]);
  const counts = { [imported(text, 'open').questions[0]?.count?.key ?? '']: 12 };
  expect(unitsOf(text, 'open', { counts })[0]?.count).toBe(12);
});

test('a list past a force’s limits is made to fit, and says how', () => {
  const rules = { Saga: '"Long" '.repeat(2000) };
  const name = 'The Most Honourable Company of Lamplighters';
  const selections = Array.from({ length: 30 }, () => selection('model', name, { number: 150, rules }));
  const { file, remarks } = imported(asXml(roster('', '', {}, { selections })), 'open');
  expect(unitsIn(file.units)[0]).toMatchObject({
    count: 100,
    files: 10,
    others: [{ count: 50 }],
    text: expect.stringContaining(name),
  });
  expect(remarks.map(({ text }) => text)).toEqual([
    expect.stringContaining('at most 300 pieces, so these stand on trays'),
    'Its card has no room for all of 1 text: Saga.',
  ]);
});
