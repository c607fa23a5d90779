import { DEFAULT_TERMS, type OrganiserView } from '@sandtable/protocol';
import { expect, test } from 'vitest';
import { nextStepOf } from './next-step.ts';

const entrant = (name: string, more = {}) => ({ id: name, name, hasDroppedOut: false, lists: [], ...more });
const unread = { lists: [{ status: 'handed-in' }], waitsFor: 'The list waits for the organiser' };
const finished = { result: { winner: 0 } };
const round = (tables: object[], deadline: number | null = null) => ({ stage: 'swiss', tables, deadline });

function stepOf(more: object) {
  const usual = { time: 1000, status: 'waiting', plans: [{}, {}], roundCount: 2, rounds: [], standings: [] };
  const entrants = [entrant('Ann'), entrant('Bob')];
  return nextStepOf({ ...DEFAULT_TERMS, ...usual, entrants, ...more } as unknown as OrganiserView);
}

test.each([
  ['Send your players the link', { cannotPair: 'Too few' }],
  ['Open sign-up, or add bots', { cannotPair: 'Too few', isSignUpOpen: false }],
  ['Read 1 entrant’s list', { cannotPair: 'Too few', entrants: [entrant('Ann', unread)] }],
  ['Pair round 1', { entrants: [entrant('Ann', { ...unread, hasDroppedOut: true })] }],
  ['Check round 1, and publish it', { draft: { tables: [] } }],
  ['Round 1: in play', { rounds: [round([finished, {}], 1001)] }],
  ['The deadline has passed', { rounds: [round([finished, {}], 1000)] }],
  ['A table has no game', { rounds: [round([{ progress: { problem: 'Deleted' } }])] }],
  ['Pair round 2', { rounds: [round([finished], 1000)] }],
  ['Pair the final', { cut: 2, roundCount: 3, rounds: [round([finished]), round([finished])] }],
  ['Bob wins', { status: 'finished', rounds: [round([finished])], standings: [{ name: 'Bob', rank: 1 }] }],
  [
    'The last games are being played',
    { status: 'finished', rounds: [round([{}])], standings: [{ name: 'Bob', rank: 1 }] },
  ],
  ['The event is over', { status: 'finished', standings: [{ name: 'Bob', rank: 1 }] }],
])('the next step is “%s”', (title, view) => {
  expect(stepOf(view).title).toBe(title);
});

test('whoever would be left out is named, or counted if there are many', () => {
  const waiting = ['Cat', 'Dan', 'Eve', 'Fay'].map((name) => entrant(name, { waitsFor: 'No list yet' }));
  expect(stepOf({ entrants: waiting.slice(0, 2) }).text).toContain('Cat and Dan are not ready');
  expect(stepOf({ entrants: waiting }).text).toContain('4 entrants are not ready');
});
