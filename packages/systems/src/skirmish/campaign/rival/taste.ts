import { best } from '../../../common/best.ts';
import { sum } from '../../../common/sum.ts';
import type { StoryCrew } from '../crew.ts';
import type { Option } from '../question.ts';

/** The last part of an option's id: the stat of `raise:E`. */
export function subjectOf({ id }: Option): string {
  return id.slice(id.lastIndexOf(':') + 1);
}

export function dearest(options: readonly Option[]): Option | undefined {
  return best(options, ({ price = 0 }) => price);
}

/** One of equally good options. It differs from crew to crew and from game to game, with no die rolled. */
export function varied(options: readonly Option[], { name, story }: StoryCrew): Option | undefined {
  return options[(sum([...name], (letter) => letter.charCodeAt(0)) + story.turn) % options.length];
}
