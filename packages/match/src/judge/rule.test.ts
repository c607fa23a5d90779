import { describeByHand, scoreOf, wordsOf } from '@sandtable/engine';
import { rerun, verify } from '@sandtable/record';
import { readRecord } from '@sandtable/record/read';
import { describe, expect, test } from 'vitest';
import { claimTime, termsOfNotices } from '../claims.ts';
import { edit } from '../edit.ts';
import { createFixture } from '../fixture.ts';
import { lastMove, resume } from '../history.ts';
import { withSeatSetup } from '../match.ts';
import { concede, undo } from '../play.ts';
import { recordedRevision, recordOf } from '../record.ts';
import { dash, PLANT, ROLL, stepTo } from '../testing/dash.ts';
import { accepted, context, send } from '../testing/matches.ts';
import { Table } from '../testing/table.ts';
import { object } from '../trust.ts';
import { wakeTime } from '../waking.ts';
import { callJudge, closeCalls, openCalls } from './calls.ts';
import { makeRuling } from './rule.ts';
import { ruledResultOf } from './rulings.ts';

let made = 0;
const reason = (outcome) => outcome.refusal?.text;
const ruling = ({ match, context }, kind, terms = {}) =>
  makeRuling(match, { id: `${made++}`, reason: '', revision: match.play?.revision, kind, ...terms }, context);
const rule = (table, kind, terms = {}) => table.adopt(ruling(table, kind, terms));
const said = ({ match, state }) => wordsOf(state, match.lobby.rulings.at(-1).text);
const bonus = (points) => ({ correction: { kind: 'score', seat: 0, points } });
const result = (winner) => ({ result: { winner, ending: 'played', score: [3, 1], destroyed: [0, 50] } });
const PAUSED = 'The judge has paused the game';

async function expectSoundRecord(match, initial, revisions) {
  const written = recordOf(match, { initial, revisions: revisions.map(recordedRevision) });
  const record = readRecord(new TextEncoder().encode(JSON.stringify(written)));
  expect(verify(record).problem).toBeUndefined();
  expect(await rerun(record, dash.rules)).toEqual([]);
}

describe('a pause', () => {
  test.each([{}, { clockMinutes: 10 }])('stops all play until the judge ends it, with %o', (plan) => {
    const table = rule(new Table(plan).play(stepTo(100)), 'pause').wait(3600);
    const { match, context } = table;
    expect(reason(send(match, 0, ROLL))).toBe(PAUSED);
    expect(reason(undo(match, 0, match.play.revision, context))).toBe(PAUSED);
    for (const kind of ['resume', 'takeback', 'correction'])
      expect(reason(table.asking(0, kind, bonus(1)))).toBe(PAUSED);
    expect([wakeTime(match), claimTime(match, []), termsOfNotices(match, [])]).toEqual([null, null, []]);
    rule(table, 'resume').play(ROLL);
    expect(table.state.clocks?.left[0]).toBe(plan.clockMinutes && 600_000);
  });

  test('stops a bot, and any edit but an aid’s', () => {
    const table = rule(new Table({ seats: ['random', 'human'] }), 'pause');
    expect(wakeTime(table.match)).toBeNull();
    expect(reason(edit(table.match, 1, { kind: 'add-unit' }, table.context))).toBe(PAUSED);
    expect(reason(edit(table.match, 1, { kind: 'undo', revision: 1 }, table.context))).toMatch(
      /can no longer be undone/,
    );
    expect(wakeTime(rule(table, 'resume').match)).not.toBeNull();
  });

  test('takes over the players’ own, whose notice then lapses', () => {
    const table = new Table({ clockMinutes: 10 }).agree(0, 'pause');
    rule(table.adopt(table.asking(0, 'resume')), 'pause').wait(30 * 86_400);
    expect(reason(table.claiming(0, 'resume'))).toBe('Ask to start the clocks first');
    expect(ruling(table, 'pause').match).toBe(table.match);
  });

  test('outlasts a takeback, and does not come back with one', () => {
    const table = rule(rule(new Table().play(PLANT, PLANT), 'pause'), 'takeback');
    expect(table.state.pausedByJudge).toBe(true);
    rule(table, 'resume').agree(0, 'takeback');
    expect([table.state.pausedByJudge, Object.keys(table.state.pieces).length]).toEqual([false, 2]);
  });
});

describe('time', () => {
  test('is added once, however often the request is sent', () => {
    const table = new Table({ clockMinutes: 10 }).wait(30);
    const terms = { id: 'once', seat: 0, seconds: 610 };
    rule(rule(table, 'time', terms), 'time', terms);
    expect(table.state.clocks.left).toEqual([1_180_000, 600_000]);
    expect(said(table)).toBe(`The judge gives 10 minutes 10 seconds to ${table.state.sides[0].name}`);
    expect(rule(table, 'time', { seat: 'both', seconds: -60 }).state.clocks.left).toEqual([
      1_120_000, 540_000,
    ]);
    expect(said(table)).toBe('The judge takes 1 minute from each player');
  });

  test.each([
    [{}, { seat: 0, seconds: 60 }, /no clocks/],
    [{ clockMinutes: 1 }, { seat: 'both', seconds: -60 }, /leave no time/],
    [{ clockMinutes: 1, seats: ['human', 'random'] }, { seat: 1, seconds: 60 }, /bot has no clock/],
    [{ clockDays: 1 }, { seat: 1, seconds: 60 }, /only that of the player who must decide/],
  ])('is refused with %o for %o', (plan, terms, why) => {
    expect(reason(ruling(new Table(plan), 'time', terms))).toMatch(why);
  });
});

describe('a correction', () => {
  test('is logged as the judge’s, with its reason, and only the judge can take it back', () => {
    const table = new Table().play(PLANT);
    for (const seat of [0, 1])
      table.match = { ...table.match, lobby: withSeatSetup(table.match.lobby, seat, { trusts: true }) };
    table.adopt(table.asking(0, 'correction', bonus(1)));
    rule(table, 'correction', { ...bonus(2), reason: 'Miscounted' });
    expect(table.past.revisions.at(-1).events[0].detail).toBe('Reason: Miscounted');
    expect(said(table)).toMatch(/^The judge’s correction: give 2 points to /);
    expect(describeByHand(table.state)).toBe('The game was corrected twice, by agreement and by the judge.');
    expect(reason(table.asking(0, 'takeback'))).toMatch(/only the judge can take it back/);
    expect(reason(object(table.match, 1, 3, table.context))).toMatch(/only until the next roll/);
    expect(scoreOf(rule(table, 'takeback').state)).toEqual([1, 0]);
    expect(describeByHand(table.state)).toBe('The game was corrected once, by agreement.');
  });

  test('or a takeback is refused if the game has moved on, or has had no move', () => {
    expect(reason(ruling(new Table(), 'takeback'))).toBe('There is no move to take back');
    for (const kind of ['correction', 'takeback'])
      expect(reason(ruling(new Table().play(ROLL), kind, { ...bonus(1), revision: 1 }))).toMatch(/moved on/);
  });
});

describe('a result', () => {
  test('that is awarded counts as a forfeit, on the score that stood', () => {
    const table = rule(new Table().play(ROLL), 'award', { winner: 1, reason: 'Slow play' });
    expect(table.state.result.reason).toBe(
      `The judge awards the game to ${table.state.sides[1].name} (Slow play).`,
    );
    expect(ruledResultOf(table.match.lobby)).toMatchObject({
      winner: 1,
      ending: 'forfeit',
      score: scoreOf(table.state),
    });
    expect(reason(ruling(table, 'call-time'))).toBe('The game is over');
  });

  test('can be amended and restored, and the game keeps its own result and its end', async () => {
    const table = new Table({ clockMinutes: 10 }).play(ROLL);
    expect(reason(ruling(table, 'amend', result(0)))).toBe('The game has no result to amend yet');
    for (const kind of ['pause', 'correction', 'takeback', 'correction']) rule(table, kind, bonus(2));
    table.adopt(concede(table.match, 0, table.context));
    const [own, end] = [table.state.result, lastMove(table.match.play)];
    rule(rule(table.wait(60), 'amend', result(null)), 'amend', result(0));
    expect(table.state.result).toEqual({
      ...own,
      amendment: expect.stringMatching(
        /a win for (\w+) \(\1: score 3, destroyed 0; \w+: score 1, destroyed 50\)/,
      ),
    });
    expect(ruledResultOf(rule(table, 'undo-amendment').match.lobby).winner).toBeNull();
    expect(ruledResultOf(rule(table, 'undo-amendment').match.lobby)).toBeUndefined();
    expect(reason(ruling(table, 'undo-amendment'))).toBe('The result has no amendment to undo');
    expect([table.state.result, lastMove(table.match.play)]).toEqual([own, end]);
    await expectSoundRecord(table.match, table.past.initial, table.past.revisions);
  });
});

describe('at a table whose players have not come', () => {
  const [scenario] = dash.scenarios;
  const fixture = { tournament: 't', name: 'Cup', round: 1, table: 1, deadline: null, airsAt: 0 };
  const contestants = ['Ann', 'Bo'].map((name) => ({ name, force: dash.forces[0] }));
  const order = {
    id: 'g',
    scenario,
    layout: scenario.layouts[0],
    fixture,
    contestants,
    clockMinutes: 5,
    delaySeconds: 0,
  };
  const waiting = { match: accepted(createFixture(order, context)).match, context };

  test.each([
    [1, 0],
    ['both', null],
  ])('a no-show by %s ends the game in its first revision', async (seat, winner) => {
    const { match, initial, revision } = accepted(ruling(waiting, 'no-show', { seat }));
    expect(ruledResultOf(match.lobby)).toEqual({
      winner,
      ending: 'no-show',
      score: [0, 0],
      destroyed: [0, 0],
    });
    expect(resume(initial, [revision])).toEqual(match.play);
    await expectSoundRecord(match, initial.state, [revision]);
  });

  test('the judge can start the game, once, and cannot pause it before that', () => {
    expect(reason(ruling(waiting, 'pause'))).toBe('The game has not started yet');
    const { match } = accepted(ruling(waiting, 'start'));
    expect([match.play.revision, wakeTime(match)]).toEqual([1, context.time + 300_000]);
    expect(ruling({ match, context }, 'start').match).toBe(match);
  });
});

test('a call notes the clocks and stops none, and a seat may call once a minute', () => {
  const table = new Table({ clockMinutes: 10 }).wait(5);
  const calling = (text) => callJudge(table.match, 0, text, table.context);
  const due = wakeTime(table.match);
  table.adopt(calling('Range')).adopt(calling('Range?'));
  expect(openCalls(table.match.lobby)).toEqual([
    { seat: 0, text: 'Range', time: table.time, left: [595_000, 600_000] },
  ]);
  expect(wakeTime(table.match)).toBe(due);
  table.match = closeCalls(table.match, [0]);
  expect(reason(table.wait(59) && calling('Again'))).toMatch(/less than a minute ago/);
  rule(table.wait(1).adopt(calling('Again')), 'pause');
  expect(openCalls(table.match.lobby)).toHaveLength(1);
  expect(openCalls(rule(table, 'call-time').match.lobby)).toEqual([]);
});
