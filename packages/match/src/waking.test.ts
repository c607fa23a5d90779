import { expect, test } from 'vitest';
import { PLANT, ROLL, stepTo } from './testing/dash.ts';
import { accepted, context, create, played } from './testing/matches.ts';
import { wake, wakeTime } from './waking.ts';

test('a game is due to wake one pace after it turns to a bot, and not while it waits for a person', () => {
  const { match } = create({ seats: ['human', 'random'], paceMs: 250 });
  expect(wakeTime(create().match)).toBeNull();
  expect(wakeTime(match)).toBeNull();
  expect(wake(match, context, PLANT).refusal.text).toMatch(/Neither a bot nor the table/);
  expect(wakeTime(played(match, ROLL))).toBe(context.time + 250);
});

test('waking gives the bot’s command, which nobody can take back', () => {
  const { match } = create({ seats: ['random', 'human'] });
  const woken = accepted(wake(match, context, PLANT));
  expect(woken.revision.action).toEqual({ kind: 'command', seat: 0, command: PLANT });
  expect(woken.match.play.undoable).toEqual([]);
});

test.each([undefined, stepTo(5000)])('a bot with no legal command gives the fallback', (thought) => {
  const { match } = create({ seats: ['random', 'human'] });
  expect(accepted(wake(match, context, thought)).revision.action.command).toEqual(ROLL);
});
