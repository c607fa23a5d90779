import type { EntrantView, EntryView, ListView, TournamentView } from '@sandtable/protocol';
import type { TableResult } from '@sandtable/tournament';
import { expect, test } from 'vitest';
import { nextStep } from './next-step.ts';

const PLAN = { system: 'squads', isHidden: false };
const ACCEPTED: ListView = { system: 'squads', status: 'accepted' };
const ANN = {
  id: 'a',
  name: 'Ann',
  isSpare: false,
  isCheckedIn: true,
  hasDroppedOut: false,
  lists: [ACCEPTED],
};
const SWISS = {
  status: 'playing',
  format: 'swiss',
  cut: 0,
  plans: [PLAN, PLAN],
  roundCount: 2,
  needsCheckIn: true,
  rounds: [],
  standings: [],
  entrants: [ANN, { ...ANN, id: 'b', name: 'Bob' }],
};

function stepFor(entrant: Partial<EntrantView>, pairing: EntryView['pairing'] = null, view: object = {}) {
  const entry = { entrant: { ...ANN, ...entrant }, isLocked: false, pairing };
  const step = nextStep({ ...SWISS, ...view } as unknown as TournamentView, entry);
  return { ...step, title: step.title.replace(/[\u2068\u2069]/g, '').replaceAll('\u00a0', ' ') };
}

/** Ann is in the second seat. */
function againstBob(result?: Partial<TableResult>): NonNullable<EntryView['pairing']> {
  const whole =
    result && ({ winner: 1, ending: 'played', score: [1, 4], destroyed: [0, 0], ...result } as const);
  return {
    round: 1,
    plan: PLAN,
    deadline: null,
    table: { number: 3, game: 'g', seat: 1, opponent: 'b', result: whole },
  };
}

test.each<[Partial<EntrantView>, string, string | undefined]>([
  [{ lists: [], isCheckedIn: false }, 'Hand in your list', 'list'],
  [{ lists: [ACCEPTED, { system: 'open', status: 'sent-back' }] }, 'You are ready', undefined],
  [{ lists: [{ ...ACCEPTED, status: 'sent-back' }] }, 'Your list was sent back', 'list'],
  [{ lists: [{ ...ACCEPTED, status: 'handed-in' }], isCheckedIn: false }, 'Check in', 'check-in'],
  [{ lists: [{ ...ACCEPTED, status: 'handed-in' }] }, 'Your list is with the organiser', undefined],
  [{ lists: [], hasDroppedOut: true }, 'You have dropped out', 'rejoin'],
  [{ isSpare: true }, 'You are the spare', undefined],
  [{}, 'You are ready', undefined],
])('%j is told “%s”', (entrant, title, action) => {
  const step = stepFor(entrant);
  expect([step.title, step.action]).toEqual([title, action]);
});

test.each([
  [1, 0, 'You have no game in this round'],
  [2, 0, 'You have no more games'],
  [2, 2, 'The cut is next'],
  [3, 4, 'You have no more games'],
])('somebody who is left out of round %i, with a cut of %i, is told “%s”', (played, cut, title) => {
  const rounds = ['swiss', 'swiss', 'knockout'].slice(0, played).map((stage) => ({ stage }));
  expect(stepFor({}, null, { rounds, cut, roundCount: 2 + Math.log2(cut || 1) }).title).toBe(title);
});

test('each game system wants its own list', () => {
  expect(stepFor({}, null, { plans: [PLAN, { ...PLAN, system: 'open' }] }).title).toBe(
    'Hand in your next list',
  );
});

test('an unfinished game comes first, even for somebody who has dropped out', () => {
  expect(stepFor({ hasDroppedOut: true }, againstBob())).toMatchObject({
    title: 'Round 1: You play Bob',
    action: 'play',
  });
});

test.each<[Partial<TableResult>, string]>([
  [{}, 'You beat Bob, 4 : 1'],
  [{ winner: null, score: [2, 2] }, 'You drew with Bob, 2 : 2'],
  [{ winner: 0, ending: 'forfeit' }, 'You lost to Bob by forfeit'],
  [{ ending: 'no-show' }, 'You won: Bob did not come'],
  [{ winner: null, ending: 'no-show' }, 'You did not come'],
])('the result %j reads “%s”', (result, words) => {
  expect(stepFor({}, againstBob(result)).title).toBe(`Round 1: ${words}`);
});

test('a knockout’s loser is told so before the public page has the round', () => {
  expect(stepFor({}, againstBob({ winner: 0 }), { format: 'knockout' })).toEqual({
    title: 'Semi-finals: You lost to Bob, 4 : 1',
    text: 'You are out of the knockout.',
  });
});

test('a knockout’s draw says who goes through, once it has aired', () => {
  const pairing = againstBob({ winner: null, score: [2, 2], destroyed: [0, 50] });
  const tables = [{}, {}, { entrants: ['b', 'a'], result: pairing.table?.result }];
  const aired = { rounds: [{ tables }], standings: [{ entrant: 'a' }, { entrant: 'b' }] };
  expect(stepFor({}, pairing, { format: 'knockout' }).text).toContain('If you go through');
  expect(stepFor({}, pairing, { format: 'knockout', ...aired }).text).toContain(
    'you won on points destroyed',
  );
});

test('the last round before a cut promises no pairing', () => {
  const bye = { ...againstBob(), round: 2, table: null };
  expect(stepFor({}, bye, { cut: 2, roundCount: 3 })).toEqual({
    title: 'Round 2: You have the bye',
    text: 'If you go through, your pairing will appear here.',
  });
});
