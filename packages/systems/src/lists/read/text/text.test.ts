import { expect, test } from 'vitest';
import { checkPoints, summaryOf } from '../../summary.ts';
import { RUN_TOGETHER } from '../../testing/index.ts';
import { imported, read, rows } from '../../testing/read.ts';

const STYLES = {
  'points in brackets, under headings': [
    `Harbour Watch (300 points) - Season 2

Tidefolk
Drops: 2

Company 1
Harbourmaster (80)
Dockhands (200)
• Reinforced
• 1x Champion

Faction Terrain
Beacon

Created with Some Builder`,
    300,
    [
      ['Harbourmaster', null, 80],
      ['Dockhands', null, 200],
      ['Beacon', null, null],
    ],
  ],
  'models with their gear under them': [
    `Harbour Watch (1,180 Points)

Tidefolk
Great Battle (2,000 Points)

CHARACTERS

Harbourmaster (180 Points)
  • 1x Boathook

Pier Squad (1,000 Points)
  • 1x Foreman
     ◦ 1x Cudgel
  • 9x Dockhand
     ◦ 9x Cudgel`,
    1180,
    [
      ['Harbourmaster', null, 180],
      ['Pier Squad', 10, 1000],
    ],
  ],
  'BattleScribe’s summary': [
    `++ Patrol (Tidefolk) [12 PL, 1CP, 215pts] ++

+ Configuration +

Doctrine: Night Raid

+ Troops [8 PL, 215pts] +

Dockhands [4 PL, 100pts]
. 9x Dockhand: 9x Cudgel
. Dockhand Foreman: Cudgel, Lantern [5pts]

Gulls [115pts]: 20x Gull

++ Total: [12 PL, 1CP, 215pts] ++`,
    215,
    [
      ['Dockhands', 10, 100],
      ['Gulls', 20, 115],
    ],
  ],
  'Army Forge’s text': [
    `++ Moths (v3.4) [GF 195pts] [3 Units] ++

Moth Rider [1] Q3+ D4+ | 95pts | Hero, Tough(3)
Lance (A3, AP(1))

2x Larvae [5] Q5+ D6+ | 50pts | Dusty
5x Claws (A1)`,
    195,
    [
      ['Moth Rider', 1, 95],
      ['Larvae', 5, 50],
      ['Larvae', 5, 50],
    ],
  ],
  'points first': [
    '180, Reed Spear Horde– Eel Grease\n95, Fen-Witch– Heal (3)Surge (6)',
    275,
    [
      ['Reed Spear Horde', null, 180],
      ['Fen-Witch', null, 95],
    ],
  ],
  'options priced on their own': [
    'Reed Spears Regiment (20) [120]\n  - Eel Grease [20]\nFen Witch [90]\nTotal: 230',
    230,
    [
      ['Reed Spears Regiment', 20, 140],
      ['Fen Witch', null, 90],
    ],
  ],
  'a list of bullets': [
    'My lot\n- Captain - 60 pts\n- 10 Spearmen - 120 pts\n- Archers x5 - 55 pts',
    235,
    [
      ['Captain', null, 60],
      ['Spearmen', 10, 120],
      ['Archers', 5, 55],
    ],
  ],
  'a costly first unit': [
    'Dragon (300)\n\nGuards (100)\n\nArchers (100)',
    500,
    [
      ['Dragon', null, 300],
      ['Guards', null, 100],
      ['Archers', null, 100],
    ],
  ],
  'a title, a faction and the size of the game': [
    'Watch (290 points)\nTidefolk\nBig Battle (2000 points)\n\nCaptain (80 points)\nRelic (+10 points)\nGulls (210 points)',
    290,
    [
      ['Captain', null, 80],
      ['Gulls', null, 210],
    ],
  ],
  'other lines that end in numbers': [
    'Watch 520/1000 pts\n\nTidefolk\nBoss (200)\nGulls (320)\n\nAllies: 0 / 400\nBuild 2 | Data: 223',
    520,
    [
      ['Boss', null, 200],
      ['Gulls', null, 320],
    ],
  ],
  'points last, and a total out of a limit': [
    'Watch\nTidefolk 300 / 500\nBoss 100\nGulls - 200',
    300,
    [
      ['Boss', null, 100],
      ['Gulls', null, 200],
    ],
  ],
  'cells from a spreadsheet': [
    'Points\tUnit\tModels\tGear\n120\tSpearmen\t20\tShields\n60\tCaptain\t1\n180\tTotal\t21',
    180,
    [
      ['Spearmen', 20, 120],
      ['Captain', 1, 60],
    ],
  ],
  'a title with the size of a game that the list does not fill': [
    'Watch 1000pts\nGulls 220pts\nBoss 110pts',
    1000,
    [
      ['Gulls', null, 220],
      ['Boss', null, 110],
    ],
  ],
  'models with their gear in brackets': [
    '+ Troops +\nDockhands [100pts]\n. 10x Dockhand (Long Cudgel): 10x Long Cudgel',
    100,
    [['Dockhands', 10, 100]],
  ],
  'prices in mixed styles': [
    'Wizard (90)\nHeal (3)\nSpearmen 100 pts\nArchers 80\nKnights [150]',
    420,
    [
      ['Wizard', null, 90],
      ['Spearmen', null, 100],
      ['Archers', null, 80],
      ['Knights', null, 150],
    ],
  ],
  'a number in another style, which the total shows to be no price': [
    'Boss 100 pts\nBanner of Company 42\nGulls 200 pts\nTotal: 300',
    300,
    [
      ['Boss', null, 100],
      ['Gulls', null, 200],
    ],
  ],
  'sections with their own sums': [
    'Watch\nCore 300\n- Boss 100 pts\n- Gulls 200 pts',
    300,
    [
      ['Boss', null, 100],
      ['Gulls', null, 200],
    ],
  ],
  'prices on lines of their own': [
    'Spearmen\n100 pts\nArchers\n80 pts\nWizard (90)',
    270,
    [
      ['Spearmen', null, 100],
      ['Archers', null, 80],
      ['Wizard', null, 90],
    ],
  ],
  'options after a plus': [
    'Knights 200 pts\n+ Brew 30\nWizard (90)\n+Wand 15 pts\nTotal 335',
    335,
    [
      ['Knights', null, 230],
      ['Wizard', null, 105],
    ],
  ],
  'New Recruit’s heading': [
    '+ FACTION KEYWORD: Tidefolk\n+ TOTAL ARMY POINTS: 300pts\n+ WARLORD: Boss\n\nBoss (100 pts)\nGulls (200 pts)',
    300,
    [
      ['Boss', null, 100],
      ['Gulls', null, 200],
    ],
  ],
  'numbers in names': [
    '2nd Squad, 10 men - 120 pts\n25 pdr Gun - 150 pts\n2x 6 pounder - 90 pts\n3 Sisters (12) - 40 pts',
    400,
    [
      ['2nd Squad', 10, 120],
      ['25 pdr Gun', null, 150],
      ['6 pounder', 2, 90],
      ['3 Sisters', 12, 40],
    ],
  ],
  'dots and dashes between a number of models and a price': [
    'Gulls (5) ..... 120\nBoss…60\nCrabs (8) - 70',
    250,
    [
      ['Gulls', 5, 120],
      ['Boss', null, 60],
      ['Crabs', 8, 70],
    ],
  ],
  'like units with a price each': [
    '90 - Boss\n2x 200 - 10 Gulls\n490',
    490,
    [
      ['Boss', null, 90],
      ['Gulls', 10, 200],
      ['Gulls', 10, 200],
    ],
  ],
  'like units with one price, as the total shows': [
    'Boss 90 pts\n2 x 10 Gulls 160 pts\nTotal: 250',
    250,
    [
      ['Boss', null, 90],
      ['Gulls', 10, 80],
      ['Gulls', 10, 80],
    ],
  ],
  'like units with both prices': [
    '2x10 Gulls @ 80 each - 160',
    160,
    [
      ['Gulls', 10, 80],
      ['Gulls', 10, 80],
    ],
  ],
  'another language': [
    'Wache (1.100 Punkte)\nHauptmann (400 Punkte)\n10x Reiter (700 Pkt.)\nInsgesamt: 1.100 Punkte',
    1100,
    [
      ['Hauptmann', null, 400],
      ['Reiter', 10, 700],
    ],
  ],
  'a table in Markdown': [
    '**Watch**\n\n| Unit | Models | **Points** |\n|:--|--:|---|\n| Gulls | 10 | 120 |\n| Boss | 1 | 60 |\n| **Total** | 11 | 180 |',
    180,
    [
      ['Gulls', 10, 120],
      ['Boss', 1, 60],
    ],
  ],
  'quoted cells': [
    '"Unit"\t"Models"\t"Points"\t"Notes"\n"The ""Gulls"""\t"10.0"\t"120"\t"Two\nlines"',
    120,
    [['The "Gulls"', 10, 120]],
  ],
  'a terminal’s colours': ['\u001b[1;31mBoss\u001b[0m (60 pts)', 60, [['Boss', null, 60]]],
  'no points': [
    '10x Spearmen\n1x Captain',
    null,
    [
      ['Spearmen', 10, null],
      ['Captain', 1, null],
    ],
  ],
} as const;

test.each(Object.entries(STYLES))('%s', (_style, [text, points, units]) => {
  expect(rows(text)).toEqual(units);
  expect(summaryOf(read(text)).points).toBe(points);
  expect(read(`\uFEFF${text.replaceAll('\n', '\r\n')}\r\n`)).toEqual(read(text));
});

test('what is not a unit is reported, and so is a total that the units do not reach', () => {
  const list = read(STYLES['points in brackets, under headings'][0]);
  expect(list.name).toBe('Harbour Watch');
  expect(list.remarks).toEqual([
    { kind: 'left-out', text: expect.stringContaining('“Tidefolk”, “Drops: 2”, “Company 1”') },
  ]);
  expect(checkPoints(list)).toEqual({
    isOff: true,
    text: '280 points were read, but the list’s own total is 300, which is 20 more. It gives no points for Beacon.',
  });
});

test('a price in an odd style is reported as a guess, and a sum that is not the total as left out', () => {
  expect(read('Wizard (90)\nSpearmen 100 pts\n\n100 pts\nTotal: 190').remarks).toEqual([
    { kind: 'guessed', text: 'These lines are taken to be units, with their points: “Wizard (90)”.' },
    { kind: 'left-out', text: 'These lines were not read as units: “100 pts”.' },
  ]);
});

test('a line after a plus is an option of the unit above', () => {
  const [knights] = read('Knights 200 pts\n+ Brew 30\n+ Lances\nWizard 90 pts').units;
  expect(knights.kinds[0].options).toMatchObject([
    { name: 'Brew 30', points: 30 },
    { name: 'Lances', points: 0 },
  ]);
});

test('a line that is not set in is left out, unless it has a sign of being an option', () => {
  const { units, options, remarks } = read(
    '1. Boss (90 pts)\nRelic: Lamp\n2. Cart\n  - Mule\n3. Gulls (50 pts)\nCrabs - 40 shells',
  );
  expect(units.map(({ kinds }) => kinds[0].options.map(({ name }) => name))).toEqual([['Relic: Lamp'], []]);
  expect(options).toEqual([]);
  expect(remarks).toEqual([
    { kind: 'guessed', text: 'These lines are taken to be options of the unit above them: “Relic: Lamp”.' },
    { kind: 'left-out', text: 'These lines were not read as units: “Cart”, “Mule”, “Crabs - 40 shells”.' },
  ]);
});

test('warriors that are paid for under their leader are models, unless the player says otherwise', () => {
  const text = 'Points: 170 | Models: 7\nBoss (100 pts)\n  6x Gull with net (60 pts)\n  1x Lamp (10 pts)';
  const { questions, remarks, check } = imported(text, 'open');
  expect(rows(text)).toEqual([['Boss', 8, 170]]);
  expect(remarks).toEqual([{ kind: 'guessed', text: expect.stringContaining('to be models, and not gear') }]);
  expect(check).toEqual({ isOff: true, text: expect.stringContaining('8 models, but the list says 7.') });

  const corrected = imported(text, 'open', { counts: { [questions[2].count.key]: 0 } });
  expect(corrected.check).toEqual({
    isOff: false,
    text: expect.stringContaining('7 models, as the list says.'),
  });
  expect(corrected.file.units).toMatchObject([
    { count: 1, text: expect.stringContaining('1x Lamp'), others: [{ name: 'Gull with net', count: 6 }] },
  ]);
});

test('counted lines whose points are in their unit’s are gear, and the review says so', () => {
  const text = 'Barge (100 pts)\n  2x Harpoon (20 pts)\nBoss (50 pts)\nTotal: 150';
  expect(rows(text)).toEqual([
    ['Barge', null, 100],
    ['Boss', null, 50],
  ]);
  expect(read(text).remarks).toEqual([
    { kind: 'guessed', text: 'These lines are taken to be gear, and not models: “2x Harpoon (20 pts)”.' },
  ]);
});

test('a table’s other cells are kept under their headings, and so is a number of models that is not one', () => {
  const [gulls] = read('Unit\tModels\tPoints\tNotes\nGulls\t5+1\t120\tBanner').units;
  expect(gulls.kinds[0].options.map(({ name }) => name)).toEqual(['Models: 5+1', 'Notes: Banner']);
});

test('a list’s name is without its label', () => {
  expect(read(STYLES['New Recruit’s heading'][0]).name).toBe('Tidefolk');
});

test('tables of stats are read though their lines have run together', () => {
  expect(rows(RUN_TOGETHER)).toEqual([
    ['Goat Herds', 20, 90],
    ['Goat Herds', 10, 60],
    ['Stone Slingers', 10, 120],
    ['Large Cavalry Regiment', 3, 150],
    ['Rock Thrower', 1, 80],
    ['Cairn Seer', 1, 200],
  ]);
  expect(rows(RUN_TOGETHER.replaceAll(' - ', ' – '))).toEqual(rows(RUN_TOGETHER));
  expect(read(RUN_TOGETHER)).toMatchObject({
    name: 'Hill Clans (Good)',
    total: 700,
    remarks: [{ kind: 'guessed', unit: 'Large Cavalry Regiment' }],
  });
});

test('tables of stats are read by their own headings, line by line', () => {
  const heading = 'Unit Size Sp Me Ra De US Att Ne Ht Pts';
  const text = `Bog Host
Reed Spears Infantry
${heading}
Regiment (20) 5 4+ - 4+ 3 15 13/15 2 [120]
Special Rules: Phalanx Keywords: Bogfolk
Eel Grease [20]
Fury, the Great Newt Monster
${heading}
1 6 3+ - 5+ 1 D6+6 -/17 5 [200]
Special Rules: Brutal
Total: 340`;
  expect(rows(text)).toEqual([
    ['Reed Spears', 20, 140],
    ['Fury, the Great Newt', 1, 200],
  ]);
  expect(read(text)).toMatchObject({ name: 'Bog Host', total: 340 });
  expect(read(text.replace('Bog Host', 'Bog Host\nBring the big dice')).remarks).toEqual([
    { kind: 'left-out', text: 'The text before the first unit, from “Bring the big dice”.' },
  ]);
});

test('a line may stand for many like units, but not for any number', () => {
  expect(rows('60x Gulls [5] 10pts')).toHaveLength(60);
  expect(() => read('101x Gulls [5] 10pts')).toThrow('more than 100 units of one kind');
});

test('a list may be one unit with priced options, which is not the size of the game', () => {
  const dragon =
    'Sea Dragon (315 points)\n  - Steam breath (15 points)\n  - Barnacles (20 points)\nTotal: 315 points';
  expect(rows(dragon)).toEqual([['Sea Dragon', null, 315]]);
  expect(rows(`Deep Host\n\n${dragon}`)).toEqual([['Sea Dragon', null, 315]]);
  const nested =
    'Deep Host\n\nPatrol (315 points)\n  Eels (115 points)\n  Crabs (200 points)\nTotal: 315 points';
  expect(rows(nested)).toEqual([
    ['Eels', null, 115],
    ['Crabs', null, 200],
  ]);
});
