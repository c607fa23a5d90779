import {
  button,
  type Decision,
  type Game,
  type GameState,
  type PieceId,
  type PlaceInput,
  type Question,
  type RuleId,
  type RuleOffer,
  say,
} from '@sandtable/engine';
import type { Point } from '@sandtable/geometry';

/** By how many inches a token's spacing must shrink before there is room for it. The log says so, if it must. */
export function shrinkSpacing<S extends GameState, M>(
  game: Game<S, M>,
  { rule, token, widest }: { rule: RuleId; token: string; widest: number },
  hasRoom: (slack: number) => boolean,
): number {
  let slack = 0;
  while (slack < widest && !hasRoom(slack)) slack += 1;
  if (slack > 0)
    game.emit({ rule, text: say`There is no room for ${token}, so its spacing shrinks by ${slack}″` });
  return slack;
}

interface Placing<S extends GameState, M> extends Pick<Decision, 'seat' | 'prompt' | 'hint'> {
  /** The id of the offer to place it by hand. */
  readonly id?: string;
  readonly rule: RuleId;
  readonly focus: PieceId;
  readonly input: PlaceInput;
  /** Where the table would put it. */
  suggest(): Point | null;
  place(game: Game<S, M>, point: Point): void;
}

/** A token is put down where the player clicks, or where the table thinks best. */
export function placeToken<S extends GameState, M>({
  id = 'place',
  rule,
  input,
  suggest,
  place,
  ...question
}: Placing<S, M>): Question<S, M> & { readonly offers: readonly RuleOffer<S, M>[] } {
  const resolve: RuleOffer<S, M>['resolve'] = (game, command) => {
    const point = command.offer === id ? command.point : suggest();
    if (!point) throw new Error(`The table has no room for ${question.focus}`);
    place(game, { x: point.x, y: point.y });
  };
  return {
    ...question,
    offers: [
      { id, rule, role: 'action', label: 'Place', piece: question.focus, input, resolve },
      button('answer', {
        id: 'place-for-me',
        rule,
        label: 'Place for me',
        delegates: 'this',
        resolve,
      }),
    ],
  };
}
