import {
  button,
  count,
  type Luck,
  poolLuck,
  REFEREE,
  type Roll,
  say,
  spendRollChange,
  type Task,
} from '@sandtable/engine';
import { chanceOf, successes } from '../common/chance.ts';
import { hitsIn, judged } from '../common/dice.ts';
import { testLuck } from '../common/luck.ts';
import { type Game, question, type Step, step } from './flow.ts';
import { modelOf } from './pieces.ts';
import { tryToRegainPloy } from './regain-ploy.ts';
import { attackOf, fellsAnyway, forecastRoll, weighLuckyBreak } from './roll-odds.ts';
import { payForPloy, ployBarred } from './stash.ts';
import {
  asChanged,
  D10,
  describeNeed,
  highestHit,
  noDice,
  type Pool,
  type Rolled,
  type Rolling,
  type Test,
  type TestResult,
} from './test-dice.ts';

const LUCK_DIE = 'Luck Die';

export function missesOf({ test, hits, luckyHits }: Rolled): Pool {
  return { dice: test.dice - hits, luck: test.luck - luckyHits, stat: test.stat };
}

function throwDice(game: Game, { dice, luck, stat }: Pool): { roll: Roll; hits: number; luckyHits: number } {
  const thrown = judged(game.roll(dice, D10), (face) => face <= highestHit(stat)).map((die, index) =>
    index < luck ? { ...die, special: LUCK_DIE } : die,
  );
  return {
    roll: { sides: D10, dice: thrown, need: describeNeed(stat) },
    hits: hitsIn(thrown),
    luckyHits: hitsIn(thrown.slice(0, luck)),
  };
}

/** A throw's luck, if the Test had Hits `already`. One that is only passed or failed counts as one success. */
function throwLuck({ state }: Game, { model, stat, enough }: Test, { dice }: Roll, already: number): Luck[] {
  const { seat } = modelOf(state, model);
  if (enough === undefined) return poolLuck(seat, dice, D10, (face) => face <= highestHit(stat));
  if (already >= enough) return [];
  const passes = (hits: number): boolean => already + hits >= enough;
  return testLuck(
    seat,
    passes(hitsIn(dice)),
    chanceOf(successes(dice.length, highestHit(stat) / D10), passes),
  );
}

/** The task that makes a Test and hands its result on. */
export function makeTest<A>(test: Test, next: Step<A & TestResult>, args: A): Task {
  return rollTest.task({ test, next: { step: next.name, args } });
}

export const rollTest: Step<Rolling> = step('roll-test', (game, rolling) => {
  const model = modelOf(game.state, rolling.test.model);
  const kind = attackOf(rolling) ? 'attack' : 'test';
  const [test, next] = [asChanged(model, kind, rolling.test), rolling.next];
  const { roll, hits, luckyHits } = throwDice(game, test);
  game.emit({
    ...test.report,
    also: [...(test.report.also ?? []), 'test'],
    roll,
    luck: throwLuck(game, test, roll, 0),
  });
  spendRollChange(game, model, kind);
  game.schedule(luckyBreak.task({ test, next, hits, luckyHits }));
});

function noteFailure(game: Game, { model }: Test): void {
  const { seat } = modelOf(game.state, model);
  if (game.state.storyFacts?.[seat].hasFailedTest !== false) return;
  game.note(REFEREE, ({ storyFacts }) => {
    if (storyFacts) storyFacts[seat].hasFailedTest = true;
  });
}

function finishTest(game: Game, { test, next, hits, luckyHits }: Rolled): void {
  const more = throwDice(game, { dice: luckyHits, luck: 0, stat: test.stat });
  if (luckyHits > 0)
    game.emit({ rule: 'luck', roll: more.roll, luck: throwLuck(game, test, more.roll, hits) });
  const result: TestResult = { hits: hits + more.hits, lucky: luckyHits > 0 };
  if (result.hits === 0) noteFailure(game, test);
  game.schedule({ step: next.step, args: { ...(next.args as object), ...result } });
}

const luckyBreak: Step<Rolled> = question('lucky-break', ({ state }, rolled) => {
  const { test, hits, luckyHits } = rolled;
  const model = modelOf(state, test.model);
  const misses = test.dice - hits;
  const toCome = luckyHits > 0 ? `, and ${count(luckyHits, 'die', 'dice')} to come for Luck` : '';
  const isSettled = hits >= (test.enough ?? test.dice);
  return {
    seat: model.seat,
    prompt: `${model.name} has ${count(hits, 'Hit')}${toCome}. Roll ${count(misses, 'miss', 'misses')} again?`,
    focus: model.id,
    guide: () => ({
      hint: `${weighLuckyBreak(state, rolled, missesOf(rolled))}It costs a Ploy Token, and you have ${state.stashes[model.seat].ployTokens}.`,
      moot: fellsAnyway(state, rolled, missesOf(rolled)),
    }),
    standing: { rule: 'lucky-break', name: 'Lucky Break' },
    offers: [
      button('answer', {
        id: 'lucky-break',
        rule: 'lucky-break',
        label: 'Lucky Break',
        unavailable:
          misses === 0 || isSettled
            ? { rule: 'lucky-break', text: 'Rolling again could gain nothing' }
            : ployBarred(state, model.seat, 'lucky-break'),
        forecast: () => forecastRoll(state, rolled, missesOf(rolled), 'With Lucky Break'),
        resolve(game) {
          const text = say`Lucky Break: ${model} rolls the misses again`;
          payForPloy(game, model.seat, 'lucky-break', { text });
          const again = throwDice(game, missesOf(rolled));
          game.emit({ rule: 'test', roll: again.roll, luck: throwLuck(game, test, again.roll, hits) });
          finishTest(game, { ...rolled, hits: hits + again.hits, luckyHits: luckyHits + again.luckyHits });
          // Last, so that it does not come between this Test and its outcome.
          tryToRegainPloy(game, model.seat);
        },
      }),
      button('finish', {
        id: 'keep',
        rule: 'test',
        label: 'Keep the roll',
        forecast: () => forecastRoll(state, rolled, noDice(test), 'As it is'),
        resolve: (game) => finishTest(game, rolled),
      }),
    ],
  };
});
