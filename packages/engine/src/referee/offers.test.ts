import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { CHOOSE } from '../inputs/choice/input.ts';
import {
  findAvailable,
  findOffer,
  keyedOffers,
  lazyOffers,
  listAvailable,
  listOffers,
  mapOffers,
} from './offers.ts';
import { decisionOf, onlyChoice } from './question.ts';

const NO = { rule: 'test', text: 'No' };
const PICK = { kind: 'pick', targets: [] };

function offer(id, fields = {}) {
  return { id, rule: 'test', role: 'action', label: id, input: CHOOSE, ...fields };
}

const { plan } = fc.letrec((tie) => ({
  plan: fc.oneof(
    { maxDepth: 4 },
    fc.record({ unavailable: fc.constantFrom(undefined, NO), input: fc.constantFrom(CHOOSE, PICK) }),
    fc.record({
      kind: fc.constantFrom('list', 'lazy', 'keyed', 'barred', 'mapped'),
      parts: fc.array(tie('plan'), { maxLength: 3 }),
    }),
  ),
}));

/** The offers that a plan describes. Each id is its path in the plan. */
function build({ kind, parts, ...fields }, path = 'o') {
  if (!kind) return offer(path, fields);
  const make = () => parts.map((part, index) => build(part, `${path}:${index}`));
  if (kind === 'list') return make();
  if (kind === 'lazy') return lazyOffers(make);
  if (kind === 'mapped') return mapOffers(make(), (each) => ({ ...each, label: `${each.label}!` }));
  return keyedOffers(path, make, kind === 'barred' ? NO : undefined);
}

test('every search agrees with the full list', () => {
  fc.assert(
    fc.property(plan, (shape) => {
      const all = listOffers(build(shape));
      const available = all.filter(({ unavailable }) => !unavailable);
      const isForced = available.length === 1 && available[0].input === CHOOSE;
      expect(all.map(({ id }) => findOffer(build(shape), id))).toEqual(all);
      expect(findOffer(build(shape), 'o:0:9')).toBeUndefined();
      expect(listAvailable(build(shape))).toEqual(available);
      expect(findAvailable(build(shape))).toEqual(available[0]);
      expect(onlyChoice({ offers: build(shape) })).toEqual(isForced ? available[0] : undefined);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('a search by id makes only the offers under its keys, and those once', () => {
  const [other, unkeyed, wanted] = ['move:a1', 'pass', 'move:a2'].map((id) => vi.fn(() => offer(id)));
  const offers = [keyedOffers('a1', other), lazyOffers(unkeyed), keyedOffers('a2', wanted)];
  expect(findOffer(offers, 'move:a2')).toBe(findOffer(offers, 'move:a2'));
  expect([other, unkeyed, wanted].map(({ mock }) => mock.calls.length)).toEqual([0, 0, 1]);
});

test('the search for a forced choice passes over barred offers, and stops at one that needs input', () => {
  const [barred, later] = [vi.fn(), vi.fn()];
  const offers = [keyedOffers('a1', barred, NO), offer('shoot', { input: PICK }), lazyOffers(later)];
  expect(onlyChoice({ offers })).toBeUndefined();
  expect([barred, later].map(({ mock }) => mock.calls.length)).toEqual([0, 0]);
});

test('an offer under the wrong key is an error', () => {
  const offers = keyedOffers('move', () => keyedOffers('a1', () => offer('shoot:a1')));
  expect(() => listOffers(offers)).toThrow('The offer shoot:a1 is listed under the key move');
});

test('a guide is given every offer, and may name the fallback', () => {
  const offers = [offer('pass'), lazyOffers(() => offer('wait'))];
  expect(decisionOf({ offers }).fallback).toEqual({ offer: 'pass' });
  const guide = (all) => ({ fallback: { offer: all.at(-1).id } });
  expect(decisionOf({ offers, guide }).fallback).toEqual({ offer: 'wait' });
});
