import { describe, expect, test } from 'vitest';
import { claimTime, seeNotice, termsOfNotices, withdrawNotice } from './claims.ts';
import { openProposal } from './proposals.ts';
import { PASS, PLANT } from './testing/dash.ts';
import { Table } from './testing/table.ts';

const [MINUTE, DAY] = [60, 24 * 60 * 60];
const reason = (outcome) => outcome.refusal?.text;

describe('a pause that one player will not end', () => {
  function asked() {
    const table = new Table({ clockMinutes: 10 }).agree(1, 'pause');
    return table.adopt(table.asking(0, 'resume'));
  }
  const sees = (table) => table.adopt({ match: seeNotice(table.match, 1, table.time) });
  const mayResume = (table, seat = 0) => reason(table.claiming(seat, 'resume')) ?? 'yes';

  test('ends two minutes after they say no, at the word of the one who asked', () => {
    const table = asked().wait(30);
    table.adopt(table.answering(1, false)).wait(2 * MINUTE - 1);
    expect(mayResume(table)).toMatch(/not had their notice/);
    expect(mayResume(table.wait(1), 1)).toMatch(/Ask to start the clocks first/);
    table.adopt(table.claiming(0, 'resume'));
    expect(table.state.clocks).toEqual({ left: [600_000, 600_000], paused: false });
    expect(termsOfNotices(table.agree(1, 'pause').match, [])).toEqual([]);
  });

  test('takes a week if they are never seen, and asking again does not start the week again', () => {
    const table = asked().wait(7 * DAY - 1);
    expect(mayResume(table.adopt(table.asking(0, 'resume')))).toMatch(/not had their notice/);
    expect(mayResume(table.wait(1))).toBe('yes');
  });

  test('cannot be ended in the night on the strength of having seen them in the evening', () => {
    const table = sees(asked());
    expect(mayResume(table.wait(10 * MINUTE))).toMatch(/not had their notice/);
    expect(mayResume(sees(table.wait(DAY)).wait(2 * MINUTE))).toBe('yes');
  });

  test('is not put off by their being seen again and again', () => {
    expect(mayResume(sees(sees(asked()).wait(MINUTE)).wait(MINUTE))).toBe('yes');
  });

  test('does not start the clock of one who asked and has since gone to bed', () => {
    const table = asked().wait(DAY);
    table.adopt(table.answering(1, true));
    expect([table.state.clocks.paused, openProposal(table.match).seat]).toEqual([true, 1]);
    expect(table.adopt(table.answering(0, true)).state.clocks.paused).toBe(false);
  });

  test('goes on once the notice is withdrawn', () => {
    const [early, late] = [asked(), asked()];
    early.adopt(early.answering(0, false));
    late.adopt(late.answering(1, false)).adopt({ match: withdrawNotice(late.match, 0) });
    for (const table of [early, late]) expect(mayResume(table.wait(8 * DAY))).toMatch(/Ask to start/);
  });

  test('gets no notice while the server is down', () => {
    const table = asked();
    table.outages = [{ from: table.time, to: table.wait(7 * DAY).time }];
    expect(mayResume(table)).toMatch(/not had their notice/);
  });
});

describe('an untimed game that a player has left', () => {
  test.each([
    ['win', 0],
    ['draw', null],
  ])('can be claimed as a %s after two weeks, by the other alone', (what, winner) => {
    const table = new Table()
      .wait(DAY)
      .play(PASS)
      .wait(14 * DAY - 1);
    expect(reason(table.claiming(0, what))).toMatch(/two weeks/);
    expect(reason(table.wait(1).claiming(1, what))).toMatch(/two weeks/);
    expect(table.adopt(table.claiming(0, what)).state.result.winner).toBe(winner);
    expect(reason(table.claiming(0, what))).toBe('The game is over');
  });

  test('is theirs again if they come back first', () => {
    const table = new Table().wait(20 * DAY).play(PLANT);
    expect(reason(table.claiming(1, 'win'))).toMatch(/two weeks/);
  });

  test('waits for as long again as the server was down, counting outages that overlap once', () => {
    const { match, time } = new Table();
    const outages = [
      { from: time + 300, to: time + 900 },
      { from: time - 50, to: time + 500 },
    ];
    expect(claimTime(match, outages) - claimTime(match, [])).toBe(900);
  });

  test('is not a timed game, nor one against a bot', () => {
    const tables = [
      new Table({ clockMinutes: 1 }).agree(0, 'pause'),
      new Table({ seats: ['random', 'human'] }),
    ];
    for (const table of tables) expect(reason(table.wait(30 * DAY).claiming(1, 'win'))).toMatch(/two weeks/);
  });
});
