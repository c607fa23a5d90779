import { effect } from '@preact/signals';
import { applyEvents } from '@sandtable/engine';
import { concede, edit, submit, undo } from '@sandtable/match';
import { dash, PASS, PLANT, ROLL, stepTo } from '@sandtable/match/testing';
import { context, started } from '@sandtable/match/testing/matches';
import { logEntryOf } from '@sandtable/protocol';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { GameStore } from '../transport/store.ts';
import { showOutage, showSnapshot, UNANSWERED } from '../transport/update-store.ts';
import { PendingMoves } from './pending-moves.ts';

const FULL = { rule: 'referee', text: 'The disk is full' };
const MARKER = { kind: 'marker', at: { x: 5, y: 5 }, label: 'Here', colour: 'red' };
const moveMarker = (from, x) => ({
  kind: 'move-aid',
  aid: 'aid-2',
  from: { x: from, y: 5 },
  at: { x, y: 5 },
});

/** The first seat of a real match, over a link whose messages the test delivers one by one. */
function seated(rules = dash.rules) {
  let { match, revision: first } = started();
  let log = [logEntryOf(first)];
  const confirmed = new GameStore();
  const [sent, inFlight, acted, made] = [[], [], [], []];

  function publish() {
    const { revision, state, undoable } = match.play;
    const view = { status: 'playing', revision, undoableBy: undoable.at(-1)?.seat ?? null };
    showSnapshot(confirmed, { match: view, state: structuredClone(state), log });
  }

  function happen(seat, request, revision = match.play.revision) {
    const outcome = {
      command: () => submit(match, seat, revision, request.command, context),
      undo: () => undo(match, seat, revision, context),
      edit: () => edit(match, seat, request.edit, context),
      concede: () => concede(match, seat, context),
    }[request.type]();
    if (outcome.refusal) return outcome;
    match = outcome.match;
    log = [...log, logEntryOf({ ...outcome.revision, ...(request.type === 'edit' && { editor: seat }) })];
    publish();
    return {};
  }

  confirmed.seat.value = 0;
  publish();
  const ask = (request) =>
    new Promise((resolve) => {
      sent.push(request);
      inFlight.push({ request, revision: confirmed.match.peek().revision, resolve });
    });
  const moves = new PendingMoves(confirmed, { ask }, rules);
  effect(() => void acted.push(moves.store.newEntry.value?.reports[0]?.rule ?? null));
  acted.length = 0;

  return {
    moves,
    confirmed,
    sent,
    inFlight,
    acted,
    made,
    happen,
    publish,
    give: (command) => moves.ask({ type: 'command', command }),
    shownX: () => moves.store.state.value.pieces['runner-0'].at.x,
    stored: () => match.play.state,
    /** The server deals with the oldest request. `meanwhile` runs between its revision and its answer. */
    async answer({ refusal, meanwhile } = {}) {
      const { request, revision, resolve } = inFlight.shift();
      const before = match.play.state;
      const reply = refusal ? { refusal } : happen(0, request, revision);
      if (!reply.refusal) made.push({ request, before });
      meanwhile?.();
      resolve(reply);
      await Promise.resolve();
    },
  };
}

test('moves that roll nothing are shown at once, sent in turn, and acted out once', async () => {
  const game = seated();
  const answers = [game.give(stepTo(500)), game.give(stepTo(900)), game.give(PLANT)];
  const { state, log, match } = game.moves.store;
  const shown = state.value;
  expect([game.shownX(), log.value.length, match.value.undoableBy]).toEqual([900, 4, 0]);
  expect([game.sent.length, game.moves.hasUnsent]).toEqual([1, true]);

  for (const _ of answers) await game.answer();
  expect(await Promise.all(answers)).toEqual([{}, {}, {}]);
  expect(state.value).toBe(shown);
  expect([state.value, log.value]).toEqual([game.stored(), game.confirmed.log.value]);
  expect(game.acted).toEqual(['step', 'step', 'plant']);
  expect(game.moves.unconfirmed.value).toBeUndefined();
});

test('a roll waits for the moves before it and then for the server, and a second press is dropped', async () => {
  const game = seated();
  game.give(stepTo(500));
  game.give(ROLL);
  const repeat = game.give(PASS);
  await game.answer();
  expect(game.moves.store.state.value).toMatchObject({ ledger: [], awaiting: { seat: 0 } });
  await game.answer();
  expect(game.acted).toEqual(['step', 'roll']);
  expect((await repeat).refusal.text).toBe('The game has moved on since then');
  expect(game.sent).toHaveLength(2);
});

test('a refusal takes back that move and all after it', async () => {
  const game = seated();
  const answers = [stepTo(100), stepTo(500), stepTo(900), ROLL].map(game.give);
  await game.answer();
  await game.answer({ refusal: FULL });
  expect(await Promise.all(answers)).toEqual([{}, ...Array(3).fill({ refusal: FULL })]);
  expect([game.shownX(), game.sent.length, game.acted.at(-1)]).toEqual([100, 2, null]);
  expect(game.moves.wasRefusedHere).toBe(true);
  game.give(PLANT);
  expect(game.moves.wasRefusedHere).toBe(false);
});

test.each([
  ['before the first, at the revision that the second expects', true],
  ['between the two', false],
])('a second device moves %s, so the second is never sent', async (_, isBefore) => {
  const game = seated();
  game.give(stepTo(500));
  const second = game.give(stepTo(900));
  const interfere = () => game.happen(0, { type: 'command', command: stepTo(300) });
  if (isBefore) interfere();
  await game.answer({ meanwhile: isBefore ? undefined : interfere });
  expect((await second).refusal.text).toBe('The game has moved on since then');
  expect([game.shownX(), game.sent.length, game.moves.wasRefusedHere]).toEqual([300, 1, false]);
});

test('the opponent’s marker comes between two moves, and disturbs neither', async () => {
  const game = seated();
  game.give(stepTo(500));
  game.give(stepTo(900));
  game.happen(1, { type: 'edit', edit: MARKER });
  await game.answer();
  expect([game.shownX(), Object.keys(game.moves.store.state.value.aids.items)]).toEqual([900, ['aid-2']]);
  await game.answer();
  expect(game.moves.store.state.value).toEqual(game.stored());
  expect(game.acted).toEqual(['step', 'step', 'by-hand']);
});

test('an undo takes back the last of the moves that are on their way', async () => {
  const game = seated();
  game.give(stepTo(500));
  game.give(stepTo(900));
  game.moves.ask({ type: 'undo' });
  for (let left = 3; left > 0; left -= 1) await game.answer();
  expect([game.shownX(), game.stored().pieces['runner-0'].at.x]).toEqual([500, 500]);
});

test('a hint waits for the moves before it, and holds up none after it. Chat waits for nothing', async () => {
  const game = seated();
  game.give(stepTo(500));
  game.moves.ask({ type: 'hint' });
  game.give(stepTo(900));
  game.moves.ask({ type: 'chat', text: 'Hello' });
  await game.answer();
  expect(game.sent.map(({ type }) => type)).toEqual(['command', 'chat', 'hint', 'command']);
});

test('an outage takes back what is unconfirmed, and nothing is sent again', async () => {
  const game = seated();
  const answers = [game.give(stepTo(500)), game.give(stepTo(900))];
  showOutage(game.confirmed, 'reconnecting');
  expect(game.shownX()).toBe(0);
  expect(await Promise.all(answers)).toEqual(Array(2).fill({ refusal: UNANSWERED }));
  // The first had reached the server.
  await game.answer();
  expect([game.shownX(), game.sent.length, game.acted.at(-1)]).toEqual([500, 1, null]);
});

test('a concession that comes first takes the move back', async () => {
  const game = seated();
  game.give(stepTo(500));
  game.happen(1, { type: 'concede' });
  await game.answer();
  expect([game.shownX(), game.moves.store.state.value.result.winner]).toEqual([0, 0]);
});

const HOME = [{ rule: 'step', changes: [{ op: 'add', path: ['result'], value: { winner: 0 } }] }];
test.each([
  ['ends the game', { submit: (state) => ({ state: applyEvents(state, HOME), events: HOME }) }],
  ['looks at a face-down value', { submit: (_state, _seat, _command, dice) => dice.peek({}) }],
  ['is left to the tactician', { offer: () => ({ delegates: 'this' }) }],
])('a move that %s is not shown before it is stored', (_, changed) => {
  const game = seated({ ...dash.rules, ...changed });
  game.give(PLANT);
  expect([game.moves.store.state.value, game.sent.length]).toEqual([game.stored(), 1]);
});

test('an edit is shown at once, unless it names something new or rolls', async () => {
  const game = seated();
  const items = () => game.moves.store.state.value.aids?.items;
  game.moves.ask({ type: 'edit', edit: MARKER });
  expect(items()).toBeUndefined();
  await game.answer();
  game.moves.ask({ type: 'edit', edit: { kind: 'roll', count: 2, sides: 6 } });
  game.moves.ask({ type: 'edit', edit: moveMarker(5, 70) });
  expect([items()['aid-2'].at.x, game.moves.store.log.value.length]).toEqual([70, 3]);
  await game.answer();
  expect([items()['aid-2'].at.x, game.moves.store.log.value.length]).toEqual([70, 4]);
  await game.answer();
  expect(game.moves.store.state.value).toEqual(game.stored());
});

test('whatever comes between, a command is made only where it was seen, and the table ends as stored', async () => {
  const request = fc.oneof(
    fc
      .constantFrom(stepTo(0), stepTo(400), stepTo(800), PLANT, PASS, ROLL)
      .map((command) => ({ type: 'command', command })),
    fc.constantFrom({ type: 'undo' }, { type: 'edit', edit: MARKER }),
  );
  const what = fc.constantFrom('ask', 'ask', 'ask', 'answer', 'answer', 'race', 'refuse', 'other', 'outage');
  const steps = fc.array(fc.tuple(what, request, fc.constantFrom(0, 1)), { maxLength: 30, size: 'max' });
  const property = fc.asyncProperty(steps, async (all) => {
    const game = seated();
    const [seen, answers] = [new Map(), []];
    for (const [step, chosen, seat] of all) {
      const own = { ...chosen };
      const interfere = () => game.happen(seat, chosen);
      seen.set(own, game.moves.store.state.value);
      if (step === 'ask') answers.push(game.moves.ask(own));
      else if (step === 'other') interfere();
      else if (step === 'outage') {
        showOutage(game.confirmed, 'reconnecting');
        game.inFlight.length = 0;
        game.publish();
      } else if (game.inFlight.length > 0)
        await game.answer({ refuse: { refusal: FULL }, race: { meanwhile: interfere } }[step]);
    }
    while (game.inFlight.length > 0) await game.answer();
    await Promise.all(answers);

    for (const { request, before } of game.made.filter(({ request }) => request.type !== 'edit'))
      expect({ ...before, aids: null }).toEqual({ ...seen.get(request), aids: null });
    expect(new Set(game.sent).size).toBe(game.sent.length);
    expect(game.moves.store.state.value).toEqual(game.stored());
    expect(game.moves.store.log.value).toEqual(game.confirmed.log.value);
  });
  await fc.assert(property, { seed: 24, numRuns: 150 });
});
