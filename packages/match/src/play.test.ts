import { fingerprint } from '@sandtable/record';
import { describe, expect, test } from 'vitest';
import { resume } from './history.ts';
import { seatOf, statusOf } from './match.ts';
import { concede, submit, undo } from './play.ts';
import { askRematch, withdrawRematch } from './rematch.ts';
import { PASS, PLANT, ROLL, stepTo } from './testing/dash.ts';
import { accepted, context, create, GUEST_SECRET, played, send, started } from './testing/matches.ts';

const takeBack = (match, seat) => undo(match, seat, match.play.revision, context);

describe('a command', () => {
  const { match } = started();

  test('adds a revision with its command, events and time', () => {
    const { revision } = accepted(send(match, 0, ROLL));
    expect(revision).toMatchObject({
      revision: 2,
      time: 1000,
      action: { seat: 0, command: ROLL },
      dicePosition: 1,
    });
    expect(revision.events[0].roll.dice).toHaveLength(1);
  });

  test('is refused before the game starts, out of turn, late, or against the rules', () => {
    expect(submit(create().match, 0, 0, ROLL, context).refusal.text).toMatch(/not started/);
    expect(send(match, 1, ROLL).refusal.text).toMatch(/opponent’s decision/);
    expect(submit(played(match, PLANT), 0, 1, PLANT, context).refusal.text).toMatch(/moved on/);
    expect(send(match, 0, stepTo(1001)).refusal.rule).toBe('stride');
  });

  test('that was never adopted leaves the dice where they were', () => {
    expect(send(match, 0, ROLL)).toEqual(send(match, 0, ROLL));
  });

  test('rolls with a key made from the seed and both shares', () => {
    const keyOf = (lobby) => {
      let used: string;
      const dice = (key, position) => {
        used = String(key);
        return context.dice(key, position);
      };
      submit({ ...match, lobby }, 0, 1, ROLL, { ...context, dice });
      return used;
    };
    const { lobby } = match;
    const [host, guest] = lobby.chairs;
    const lobbies = [
      lobby,
      { ...lobby, seed: 'other' },
      { ...lobby, chairs: [{ ...host, share: 'other' }, guest] },
      { ...lobby, chairs: [host, { ...guest, share: 'other' }] },
    ];
    expect(new Set(lobbies.map(keyOf)).size).toBe(4);
  });
});

describe('undo', () => {
  const match = played(started().match, ROLL, ROLL);

  test('goes back several commands, each as one more revision, as far as the last roll', () => {
    const once = accepted(takeBack(played(match, stepTo(500), PLANT), 0));
    const twice = accepted(takeBack(once.match, 0));
    expect(once.revision).toMatchObject({ revision: 6, action: { kind: 'undo', undoes: 5 } });
    expect(twice.revision).toMatchObject({ revision: 7, action: { kind: 'undo', undoes: 4 } });
    expect(twice.match.play.state).toEqual(match.play.state);
    expect(twice.match.play.dicePosition).toBe(2);
    expect(takeBack(twice.match, 0).refusal.text).toMatch(/only your own last move/);
  });

  test('cannot reach past a roll', () => {
    expect(takeBack(played(match, PLANT, ROLL), 0).refusal.text).toMatch(/no dice/);
  });

  test('is open to the seat that passed until the opponent acts, and not after', () => {
    expect(takeBack(played(match, PASS), 1).refusal.text).toMatch(/only your own last move/);
    expect(accepted(takeBack(played(match, PASS), 0)).match.play.state).toEqual(match.play.state);

    const answered = played(match, PASS, PLANT);
    expect(takeBack(answered, 0).refusal.text).toMatch(/only your own last move/);
    expect(takeBack(accepted(takeBack(answered, 1)).match, 0).refusal.text).toMatch(
      /only your own last move/,
    );
  });

  test('sent twice takes back one command, and leaves older commands stale', () => {
    const before = played(match, PLANT, PLANT);
    const after = accepted(takeBack(before, 0)).match;
    expect(undo(after, 0, before.play.revision, context).refusal.text).toMatch(/moved on/);
    expect(submit(after, 0, before.play.revision - 1, ROLL, context).refusal.text).toMatch(/moved on/);
  });
});

test('a game resumes from any snapshot and the stored revisions, undo and dice included', () => {
  const first = started();
  const updates = [first];
  for (const command of [ROLL, PLANT, stepTo(300), 'undo', PLANT, PASS]) {
    const { match } = updates.at(-1);
    const { seat } = match.play.state.awaiting;
    updates.push(accepted(command === 'undo' ? takeBack(match, seat) : send(match, seat, command)));
  }
  const stored = JSON.parse(JSON.stringify(updates));
  const revisions = stored.map(({ revision }) => revision);
  for (const snapshot of [stored[0].initial, ...stored.map(({ match }) => match.play)]) {
    expect(resume(snapshot, revisions)).toEqual(updates.at(-1).match.play);
  }
});

test('conceding ends the game for good, on either seat’s turn', () => {
  const { match } = accepted(concede(played(started().match, PLANT), 1, context));
  expect(match.play.state.result.winner).toBe(0);
  expect(takeBack(match, 0).refusal.text).toMatch(/only your own last move/);
  expect(concede(match, 0, context).refusal.text).toMatch(/over/);
});

describe('a rematch', () => {
  const over = accepted(concede(started().match, 0, context)).match;

  test('cannot be asked for during the game', () => {
    expect(askRematch(started().match, 0, '', context).refusal.text).toMatch(/Finish/);
  });

  test('starts once both have asked, with sides swapped and fresh dice, and only once', () => {
    const asked = accepted(
      askRematch(accepted(askRematch(over, 0, 'first', context)).match, 0, 'again', context),
    );
    expect(asked.sequel).toBeUndefined();

    const { match, sequel } = accepted(askRematch(asked.match, 1, '', context));
    expect(match.lobby.rematch).toBe(sequel.match.id);
    expect(statusOf(sequel.match)).toBe('playing');
    expect(seatOf(sequel.match, GUEST_SECRET)).toBe(0);
    const [host, guest] = over.lobby.chairs;
    expect(sequel.match.lobby).toEqual({
      ...over.lobby,
      chairs: [guest, { ...host, share: 'first' }],
      seed: over.lobby.rematchSeed,
      rematchSeed: expect.not.stringMatching(over.lobby.rematchSeed),
    });
    expect(askRematch(match, 1, '', context)).toEqual({ match });
  });

  test('can be withdrawn until it is accepted, and then cannot be accepted', () => {
    const asked = accepted(askRematch(over, 0, 'first', context)).match;
    const accept = (match) => askRematch(match, 1, '', context, { accepts: fingerprint('first') });
    const withdrawn = accepted(withdrawRematch(asked, 0)).match;
    expect(withdrawn).toEqual(over);
    expect(accept(withdrawn).refusal.text).toMatch(/withdrawn/);
    expect(accept(accepted(askRematch(withdrawn, 0, 'second', context)).match).refusal.text).toMatch(
      /withdrawn/,
    );
    expect(withdrawRematch(asked, 1)).toEqual({ match: asked });
    expect(withdrawRematch(accepted(accept(asked)).match, 0).refusal.text).toMatch(/already begun/);
  });

  test('is always agreed to by a bot', () => {
    const lost = accepted(concede(create({ seats: ['human', 'random'] }).match, 0, context)).match;
    expect(accepted(askRematch(lost, 0, '', context)).sequel).toBeDefined();
  });
});
