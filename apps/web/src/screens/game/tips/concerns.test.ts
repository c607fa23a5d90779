import { CHOOSE, type Offer } from '@sandtable/engine';
import { expect, test } from 'vitest';
import { concernsOf } from './concerns.ts';

const because = (rule: string) => ({ rule, text: 'No' });
const offer = (rule: string, more: Partial<Offer> = {}): Offer => ({
  id: rule,
  rule,
  role: 'action',
  label: rule,
  piece: 'scout',
  input: CHOOSE,
  ...more,
});
const intentOver = (offers: Offer[], acting?: string) => ({
  decision: { seat: 0 as const, prompt: 'Act', offers, fallback: { offer: 'pass' } },
  acting,
  armed: [],
});

test('while the other side decides, only a refusal is a concern', () => {
  expect(concernsOf({ intent: null, refusal: because('turn') })).toEqual({
    refused: ['turn'],
    immediate: [],
    offered: [],
  });
});

test('the chosen piece’s actions are offered first and extras last, and what is unavailable not at all', () => {
  const offers = [
    offer('trick', { role: 'extra' }),
    offer('heal', { piece: 'medic' }),
    offer('shoot'),
    offer('brawl', { unavailable: because('engaged') }),
  ];
  const { offered, immediate } = concernsOf({ intent: intentOver(offers, 'scout') });
  expect([...new Set(offered)]).toEqual(['shoot', 'heal', 'trick']);
  expect(immediate).toEqual([]);
});

test('a question is at hand, after the greyed button under the pointer and its reason', () => {
  const considered = offer('brawl', { unavailable: because('engaged') });
  const intent = intentOver([offer('block', { role: 'answer' }), considered]);
  expect(concernsOf({ intent, considered }).immediate).toEqual(['brawl', 'engaged', 'block']);
});

test('a piece in the hand brings up what refuses its plan, and what bounds it', () => {
  const constraints = [{ kind: 'inside', shapes: [], ...because('zone') }] as const;
  const held = offer('deploy', { input: { kind: 'place', radius: 1, constraints, landmarks: [] } });
  const plan = { offer: held, command: { offer: held.id }, preview: { refusal: because('bases') } };
  const { immediate, offered } = concernsOf({ intent: intentOver([held]), held, plan });
  expect([...new Set(immediate)]).toEqual(['deploy', 'bases']);
  expect(offered[0]).toBe('zone');
});

test('the only kind of action is at hand, before the answer that skips it', () => {
  const intent = intentOver([offer('done', { role: 'answer' }), offer('deal')]);
  expect(concernsOf({ intent }).immediate).toEqual(['deal', 'done']);
});
