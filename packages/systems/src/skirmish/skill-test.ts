import {
  CHOOSE,
  count,
  type Luck,
  type PieceId,
  type Report,
  type Roll,
  say,
  type Task,
} from '@sandtable/engine';
import { andThen, type Chances, certainly, chanceOf, successes } from '../common/chance.ts';
import { hitsIn, judged } from '../common/dice.ts';
import { poolLuck, testLuck } from '../common/luck.ts';
import { type Game, question, type Step, step } from './flow.ts';
import { modelOf } from './pieces.ts';
import { ployBarred, usePloy } from './stash.ts';
import type { Model } from './state.ts';

export const D10 = 10;
const LUCK_DIE = 'Luck Die';

export interface Pool {
  readonly dice: number;
  /** How many of them are Luck Dice. None, in an Unlucky Test. */
  readonly luck: number;
  readonly stat: number;
}

export interface Test extends Pool {
  readonly model: PieceId;
  /** What the log says as the dice are thrown. */
  readonly report: Report;
  /** More Hits than this would change nothing, so Lucky Break is not offered. */
  readonly enough?: number;
  /** The Hits that matter most, and why, for weighing a Lucky Break. */
  readonly aim?: { readonly hits: number; readonly to: string };
}

export interface TestResult {
  readonly hits: number;
  /** Whether a Luck Die hit. */
  readonly lucky: boolean;
}

interface Rolling {
  readonly test: Test;
  /** Run afterwards, with the `TestResult` added to its arguments. */
  readonly next: Task;
}

export interface Rolled extends Rolling {
  readonly hits: number;
  readonly luckyHits: number;
}

/** The pool of a Test such as `2I`, which has no Bonus Dice. */
export function twoDice(model: Model, stat: number): Pool {
  return { dice: 2, luck: Math.min(2, model.profile.stats.L), stat };
}

/** The highest face that is a Hit: a 10 never is. */
function highestHit(stat: number): number {
  return Math.min(stat, D10 - 1);
}

export function describeNeed(stat: number): string {
  return `${highestHit(stat)} or less`;
}

/** How a Test may end, if it has `already` and the pool is still to be thrown. */
export function testChances(
  { dice, luck, stat }: Pool,
  already = { hits: 0, luckyHits: 0 },
): Chances<TestResult> {
  const each = highestHit(stat) / D10;
  return andThen(successes(luck, each), (fresh) => {
    const luckyHits = already.luckyHits + fresh;
    return andThen(successes(dice - luck + luckyHits, each), (hits) =>
      certainly({ hits: already.hits + fresh + hits, lucky: luckyHits > 0 }),
    );
  });
}

export function missesOf({ test, hits, luckyHits }: Rolled): Pool {
  return { dice: test.dice - hits, luck: test.luck - luckyHits, stat: test.stat };
}

function weighLuckyBreak(rolled: Rolled): string {
  const { aim, stat } = rolled.test;
  if (!aim) return '';
  const percent = (pool: Pool): string =>
    `${Math.round(100 * chanceOf(testChances(pool, rolled), ({ hits }) => hits >= aim.hits))}%`;
  const kept = percent({ dice: 0, luck: 0, stat });
  return `${count(aim.hits, 'Hit')} to ${aim.to}: ${kept} as it is, ${percent(missesOf(rolled))} with Lucky Break. `;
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

const rollTest: Step<Rolling> = step('roll-test', (game, { test, next }) => {
  const { roll, hits, luckyHits } = throwDice(game, test);
  game.emit({
    ...test.report,
    also: [...(test.report.also ?? []), 'test'],
    roll,
    luck: throwLuck(game, test, roll, 0),
  });
  game.schedule(luckyBreak.task({ test, next, hits, luckyHits }));
});

function finishTest(game: Game, { test, next, hits, luckyHits }: Rolled): void {
  const more = throwDice(game, { dice: luckyHits, luck: 0, stat: test.stat });
  if (luckyHits > 0)
    game.emit({ rule: 'luck', roll: more.roll, luck: throwLuck(game, test, more.roll, hits) });
  const result: TestResult = { hits: hits + more.hits, lucky: luckyHits > 0 };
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
    hint: `${weighLuckyBreak(rolled)}It costs a Ploy Token, and you have ${state.stashes[model.seat].ployTokens}.`,
    focus: model.id,
    standing: { rule: 'lucky-break', name: 'Lucky Break' },
    fallback: { offer: 'keep' },
    offers: [
      {
        id: 'lucky-break',
        rule: 'lucky-break',
        role: 'answer',
        label: 'Lucky Break',
        input: CHOOSE,
        unavailable:
          misses === 0 || isSettled
            ? { rule: 'lucky-break', text: 'Rolling again could gain nothing' }
            : ployBarred(state, model.seat, 'lucky-break'),
        resolve(game) {
          usePloy(game, model.seat, 'lucky-break', say`Lucky Break: ${model} rolls the misses again`);
          const again = throwDice(game, missesOf(rolled));
          game.emit({ rule: 'test', roll: again.roll, luck: throwLuck(game, test, again.roll, hits) });
          finishTest(game, { ...rolled, hits: hits + again.hits, luckyHits: luckyHits + again.luckyHits });
        },
      },
      {
        id: 'keep',
        rule: 'test',
        role: 'finish',
        label: 'Keep the roll',
        input: CHOOSE,
        resolve: (game) => finishTest(game, rolled),
      },
    ],
  };
});

export const testSteps = [rollTest, luckyBreak];
