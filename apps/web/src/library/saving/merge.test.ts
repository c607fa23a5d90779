import { loadSystem, parseTrusted } from '@sandtable/systems/files';
import { expect, test } from 'vitest';
import { asCopy, loadMerger } from './merge.ts';
import { CLASH, mergeJson } from './merge-json.ts';

const [a, b, c] = ['A', 'B', 'C'].map((name) => ({ name, cost: 1, move: 1 }));

test.each([
  ['different keys', { x: 1, y: 1, z: 1 }, { x: 2, y: 1 }, { x: 1, y: 3, z: 1, w: 4 }, { x: 2, y: 3, w: 4 }],
  ['the same change', { x: 1 }, { x: 2 }, { x: 2 }, { x: 2 }],
  ['one key', { x: 1 }, { x: 2 }, { x: 3 }, CLASH],
  ['a key that the other removed', { x: 1 }, { x: 2 }, {}, CLASH],
  [
    'neighbouring units',
    [a, b],
    [{ ...a, cost: 2 }, b],
    [a, { ...b, cost: 3 }],
    [
      { ...a, cost: 2 },
      { ...b, cost: 3 },
    ],
  ],
  ['two fields of a unit', [a], [{ ...a, cost: 2 }], [{ ...a, move: 3 }], [{ ...a, cost: 2, move: 3 }]],
  [
    'a unit that the other renamed',
    [a],
    [{ ...a, cost: 2 }],
    [{ ...a, name: 'Z' }],
    [{ ...a, name: 'Z', cost: 2 }],
  ],
  ['a unit that the other replaced', [a], [{ ...a, cost: 2 }], [{ ...b, move: 5 }], CLASH],
  ['a unit that the other moved up', [a, b, c], [a, b, { ...c, cost: 2 }], [b, c], [b, { ...c, cost: 2 }]],
  ['a unit that the other removed', [a, b], [a, { ...b, cost: 2 }], [a], CLASH],
  ['the two halves of a position', [1, 1], [2, 1], [1, 3], CLASH],
  ['different lines', 'a\nb\nc', 'A\nb\nc', 'a\nB\nc', 'A\nB\nc'],
  ['one line', 'ab', 'Ab', 'aB', CLASH],
])('changes to %s', (_what, base, mine, theirs, merged) => {
  expect(mergeJson(base, mine, theirs)).toEqual(merged);
  expect(mergeJson(base, theirs, mine)).toEqual(merged);
});

const crew = parseTrusted((await loadSystem('skirmish')).formats.force.texts[0]);
const force = (changes: object) => ({ system: 'skirmish', draft: { ...crew, ...changes } });
const game = {
  id: 'g',
  date: '',
  scenario: 'S',
  location: 'Mill',
  opponent: 'Bob',
  result: 'won',
  score: [1, 0],
  gains: '',
};

test('what a game adds to a story counts beside what its owner spends meanwhile', async () => {
  const control = (points: number) => [{ location: 'Mill', points }];
  const base = force({ chems: ['jet', 'psycho'], story: { caps: 10, control: control(1) } });
  const mine = force({
    name: 'Mine',
    chems: ['jet', 'psycho', 'rad-x'],
    story: { caps: 4, control: control(5) },
  });
  const theirs = force({
    chems: ['psycho'],
    story: { caps: 15, parts: 2, control: control(2), games: [game] },
  });
  const story = { caps: 9, parts: 2, experience: 0, storyActions: 0, control: control(6), games: [game] };
  const merge = await loadMerger('force', mine);
  expect(merge(base, mine, theirs)).toEqual({
    contents: force({ name: 'Mine', chems: ['psycho', 'rad-x'], story }),
  });
  expect(merge(base, mine, force({ story: { caps: 15 } }))).toBeUndefined();
  expect(merge(base, mine, force({ models: 3 }))).toBeUndefined();
});

test('a Story Phase’s death, injury and recruit count beside edits to the same models', async () => {
  const [boss, second, third, ...rest] = crew.models;
  const hurt = { ...boss, id: 1, stats: { ...boss.stats, S: 1 } };
  const recruit = { ...third, id: 9, name: 'Recruit', rating: 7 };
  const scouting = (points: number) => [{ location: 'Mill', points }];
  const base = force({ story: { homeTurf: 'Mill', scouting: scouting(1) } });
  const mine = force({
    models: [{ ...boss, name: 'Renamed' }, { ...second, rating: 1 }, third, ...rest.slice(1)],
    story: { homeTurf: 'Ford', scouting: scouting(3) },
  });
  const theirs = force({
    models: [hurt, third, ...rest, recruit],
    story: { homeTurf: 'Mill', scouting: scouting(2), turn: 5 },
  });
  const merge = await loadMerger('force', mine);
  const { models, story } = merge(base, mine, theirs).contents.draft;
  expect(models).toEqual([{ ...hurt, name: 'Renamed' }, third, ...rest.slice(1), recruit]);
  expect(story).toMatchObject({ homeTurf: 'Ford', scouting: scouting(4), turn: 5 });
  // An edit of the very stat that was rolled is kept apart, as a copy.
  expect(
    merge(base, force({ models: [{ ...boss, stats: { ...boss.stats, S: 9 } }, ...rest] }), theirs),
  ).toBeUndefined();
});

test('a copy has the next free name', () => {
  expect(asCopy(force({ name: 'Drovers' }))).toEqual(force({ name: 'Drovers 2' }));
  expect(asCopy({ text: 'id: a\r\nname: $& 2\r\n' })).toEqual({ text: 'id: a\r\nname: $& 2\r\n' });
  expect(asCopy({ text: 'id: a\r\nname: Raid 2\r\n' })).toEqual({ text: 'id: a\r\nname: Raid 3\r\n' });
  expect(asCopy({ text: 'name: "Raid: $1"' })).toEqual({ text: 'name: "Raid: $1 2"' });
  expect(asCopy(null)).toBeNull();
});
