import { expect, test } from 'vitest';
import { ScriptedDice } from '../core/dice.ts';
import { applyChanges, applyEvents } from '../core/event.ts';
import { breather, hobsonsChoice, nothingToAsk, startToy, tick, turn, twoTicks } from '../testing/toy.ts';
import { rulesApplied } from './rule-usage.ts';
import { concession } from './rules.ts';

const ROLL = { offer: 'roll' };
const dice = (...faces) => new ScriptedDice(faces);

test('scheduled tasks run in order, ahead of the rest of the agenda', () => {
  const { state } = startToy([twoTicks.task('a'), tick.task('b'), turn.task(1), tick.task('later')]);
  expect(state.trail).toEqual(['a1', 'a2', 'b']);
  expect(state.agenda).toEqual([turn.task(1), tick.task('later')]);
  expect(state.awaiting).toEqual({ seat: 1, prompt: 'Play' });
});

test('a single choice is taken unasked, and a question with nothing to ask is skipped', () => {
  const { state } = startToy([hobsonsChoice.task(null), nothingToAsk.task(null), turn.task(0)]);
  expect([state.trail, state.awaiting.prompt]).toEqual([['forced'], 'Play']);
});

test('a pause stops the game, although it offers no choice', () => {
  const { rules, state } = startToy([breather.task(null), turn.task(0)]);
  expect([state.trail, state.awaiting]).toEqual([[], { seat: 1, prompt: 'Watch' }]);
  expect(rules.submit(state, 1, { offer: 'on' }, dice()).state.trail).toEqual(['watched']);
});

test('an agenda that runs out, or names an unknown step, is an error that says so', () => {
  expect(() => startToy([tick.task('a')])).toThrow('The agenda ran out');
  expect(() => startToy([{ step: 'lost', args: null }])).toThrow('no step named lost');
});

test('the opening events lead from the bare table to the first decision', () => {
  const { initial, events, state } = startToy([twoTicks.task('a'), turn.task(0)]);
  expect(initial.trail).toEqual([]);
  expect(applyEvents(initial, events)).toEqual(state);
});

test('a command’s events lead forward, its undo leads back, and the old state is untouched', () => {
  const { rules, state } = startToy();
  const before = structuredClone(state);
  const advance = rules.submit(state, 0, { offer: 'tick' }, dice());
  expect(advance.state.trail).toEqual(['t1', 't2']);
  expect(rulesApplied(advance.events)).toEqual(['tick', 'tick', 'referee']);
  expect(applyEvents(state, advance.events)).toEqual(advance.state);
  expect(applyChanges(advance.state, advance.undo)).toEqual(before);
  expect(state).toEqual(before);
});

test('a game resumes from JSON', () => {
  const { rules, state } = startToy();
  const restored = JSON.parse(JSON.stringify(state));
  expect(rules.submit(restored, 0, ROLL, dice(4))).toEqual(rules.submit(state, 0, ROLL, dice(4)));
});

test('each die carries its place in the stream', () => {
  const { rules, state } = startToy();
  const stream = dice(2, 5);
  const second = rules.submit(rules.submit(state, 0, ROLL, stream).state, 1, ROLL, stream);
  expect(second.events[0].roll).toEqual({ sides: 6, dice: [{ position: 1, face: 5 }] });
});

test.each([
  ['out of turn', 1, ROLL, 'referee', 'It is your opponent’s decision'],
  ['not on offer', 0, { offer: 'fly' }, 'referee', 'That is not on offer now'],
  ['unavailable', 0, { offer: 'cheat' }, 'manners', 'No cheating'],
  ['too far', 0, { offer: 'walk', route: [{ x: 10_161, y: 0 }] }, 'walk', '4.01″, but A walk allows 4″'],
])('a command that is %s is refused, and rolls nothing', (_, seat, command, rule, text) => {
  const { rules, state } = startToy();
  const stream = dice(6);
  expect(rules.submit(state, seat, command, stream)).toEqual({ refusal: { rule, text } });
  expect(stream.position).toBe(0);
});

test('a preview gives the forecast, or the refusal', () => {
  const { rules, state } = startToy();
  expect(rules.preview(state, ROLL)).toEqual({ forecast: { notes: ['1 to 6'] } });
  expect(rules.preview(state, { offer: 'tick' })).toEqual({ forecast: {} });
  expect(rules.preview(state, { offer: 'cheat' }).refusal.text).toBe('No cheating');
});

test('a result drops the rest of the agenda, and nothing more is accepted', () => {
  const { rules, state } = startToy([turn.task(0), tick.task('never')]);
  const stream = dice(6, 4);
  const over = rules.submit(rules.submit(state, 0, ROLL, stream).state, 1, ROLL, stream).state;
  expect(over).toMatchObject({ result: { winner: 1 }, agenda: [], awaiting: null, trail: [] });
  expect(rules.decision(over)).toBeNull();
  const answers = [
    rules.submit(over, 0, ROLL, stream),
    rules.preview(over, ROLL),
    rules.end(over, 1, concession(over, 0), stream),
  ];
  expect(answers.map(({ refusal }) => refusal.text)).toEqual(Array(3).fill('The game is over'));
});

test('a seat may concede out of turn', () => {
  const { rules, state } = startToy();
  expect(rules.end(state, 0, concession(state, 1), dice()).state).toMatchObject({
    result: { winner: 0 },
    awaiting: null,
  });
});

test('scripted dice refuse to invent a face', () => {
  expect(() => dice().roll(6)).toThrow('no face for die 1');
  expect(() => dice(7).roll(6)).toThrow('A d6 has no face 7');
});
