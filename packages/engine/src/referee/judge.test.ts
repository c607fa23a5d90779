import { circle, inches } from '@sandtable/geometry';
import { expect, test } from 'vitest';
import { allowanceFor } from '../inputs/path/check.ts';
import { judge } from './judge.ts';
import { rulesNarrowing } from './rule-usage.ts';

const because = (rule) => ({ rule, text: rule });
const pit = { kind: 'clear', ...because('pit'), shape: circle({ x: 0, y: 9000 }, 100), distance: 0 };
const path = {
  kind: 'path',
  from: { x: 0, y: 0 },
  radius: 100,
  constraints: [pit],
  allowances: [
    { rule: 'walk', name: 'Walking', length: inches(4) },
    { rule: 'run', name: 'Running', length: inches(8) },
  ],
};
const decision = {
  offers: [
    { id: 'move', input: path },
    { id: 'drop', input: { kind: 'place', radius: 100, constraints: [pit] } },
    { id: 'rest', input: { kind: 'choose' }, unavailable: because('fresh') },
    {
      id: 'hit',
      input: {
        kind: 'pick',
        targets: [{ piece: 'near' }, { piece: 'big' }, { piece: 'far', unavailable: because('reach') }],
      },
      options: [
        { id: 'hard', unavailable: (target) => (target === 'big' ? because('size') : undefined) },
        { id: 'fast', unavailable: () => undefined },
        { id: 'magic', unavailable: () => because('mana') },
      ],
      check: ({ options = [] }) => (options.length > 1 ? because('greed') : undefined),
    },
  ],
};

test.each([
  [{ offer: 'hit', target: 'near', options: ['hard'] }, undefined],
  [{ offer: 'hit', target: 'far' }, 'reach'],
  [{ offer: 'hit', target: 'big', options: ['hard'] }, 'size'],
  [{ offer: 'hit', target: 'near', options: ['hard', 'fast'] }, 'greed'],
  [{ offer: 'drop', point: { x: 0, y: 0 } }, undefined],
  [{ offer: 'drop', point: { x: 0, y: 9000 } }, 'pit'],
  [{ offer: 'move', route: [] }, undefined],
  [{ offer: 'move', route: [{ x: 0, y: 9000 }] }, 'pit'],
  [{ offer: 'move', route: [{ x: inches(8), y: 0 }] }, undefined],
  [{ offer: 'move', route: [{ x: inches(8) + 1, y: 0 }] }, 'run'],
  [{ offer: 'move', route: [{ x: inches(5), y: 0 }, path.from] }, 'run'],
])('%j is refused by %s', (command, rule) => {
  expect(judge(decision, command).refusal?.rule).toBe(rule);
});

test.each([
  { offer: 'constructor' },
  { offer: 'hit' },
  { offer: 'hit', target: 'nobody' },
  { offer: 'hit', target: 'near', options: ['hard', 'hard'] },
  { offer: 'hit', target: 'near', options: ['unheard-of'] },
  { offer: 'drop' },
  { offer: 'drop', point: { x: 0.5, y: 0 } },
  { offer: 'move' },
  { offer: 'move', route: [{ x: Number.NaN, y: 0 }] },
  { offer: 'move', route: [{ x: 0, y: 1e300 }] },
])('%j makes no sense to the referee', (command) => {
  expect(judge(decision, command).refusal.rule).toBe('referee');
});

test('a route pays for the shortest allowance that covers it', () => {
  const rules = [inches(4), inches(4) + 1, inches(9)].map((length) => allowanceFor(path, length).rule);
  expect(rules).toEqual(['walk', 'run', 'run']);
});

test('the rules that narrow a decision are those of its constraints, offers, targets and options', () => {
  expect(rulesNarrowing(decision)).toEqual(['pit', 'fresh', 'reach', 'mana']);
});
