import { LONGEST_LINE, lessonsOf } from '@sandtable/protocol';
import { loadSystems } from '@sandtable/systems/catalogue';
import { describe, expect, test } from 'vitest';

test('a line is the entry’s own or else its first sentence, and a convention has none', () => {
  const passages = [{ origin: 'source', text: 'It is 1.5″ across. It flies.' }] as const;
  const entries = [
    { id: 'plain', name: 'Plain', passages },
    { id: 'own', name: 'Own', passages, line: 'It flies.' },
    { id: 'measuring', name: 'Measuring', passages, convention: true },
  ] as const;
  const lines = lessonsOf([{ title: 'Rules', entries }]).map(({ line }) => line);
  expect(lines).toEqual(['It is 1.5″ across.', 'It flies.']);
});

test('a first sentence that is too long for a tip is cut at a word', () => {
  const entries = [
    { id: 'long', name: 'Long', passages: [{ origin: 'source', text: `It is ${'very '.repeat(40)}long.` }] },
  ] as const;
  expect(lessonsOf([{ title: 'Rules', entries }])[0].line).toBe(`It is ${'very '.repeat(23)}very…`);
});

const courses = (await loadSystems()).flatMap((system) =>
  system.scenarios.map((scenario) => [scenario.name, lessonsOf(system.rulebook(scenario))] as const),
);

describe.each(courses)('%s', (_, lessons) => {
  test('every rule has a finished line that fits a tip', () => {
    expect(lessons.filter(({ line }) => line.length > LONGEST_LINE || !line.endsWith('.'))).toEqual([]);
  });

  test('a newcomer is told how to win', () => {
    expect(lessons.some(({ isGoal }) => isGoal)).toBe(true);
  });
});
