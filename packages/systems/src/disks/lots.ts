import type { RuleId } from '@sandtable/engine';
import type { Game } from './flow.ts';

/** One of the items, at random. With only one there is nothing to draw. */
export function drawLot<T>(game: Game, items: readonly T[], rule: RuleId, need: string): T {
  const dice = items.length > 1 ? game.roll(1, items.length) : [];
  if (dice.length > 0) game.emit({ rule, roll: { sides: items.length, dice, need, quiet: true } });
  const item = items[(dice[0]?.face ?? 1) - 1];
  if (item === undefined) throw new Error(`There is nothing to draw for ${need}`);
  return item;
}

/** Up to `wanted` of the items, in random order. */
export function drawLots<T>(
  game: Game,
  items: readonly T[],
  wanted: number,
  rule: RuleId,
  need: string,
): T[] {
  const drawn: T[] = [];
  while (drawn.length < Math.min(wanted, items.length)) {
    const left = items.filter((item) => !drawn.includes(item));
    drawn.push(drawLot(game, left, rule, need));
  }
  return drawn;
}
