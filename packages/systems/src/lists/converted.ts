import { LONGEST_NAME } from '../files/fields.ts';
import type { FileData } from '../files/formats.ts';
import type { BaseSize, ListUnit, Remark } from './list.ts';
import { shortened } from './words.ts';

/** What a list does not say of some models. The key of a base is the same in every list, so its answer can be kept. */
export interface Question {
  readonly name: string;
  readonly base?: { readonly key: string; readonly guess: BaseSize; readonly reason: string };
  /** `isRead` if the guess is a number in the list's text. `least` is 0 for what may be no models at all. */
  readonly count?: {
    readonly key: string;
    readonly guess: number;
    readonly isRead: boolean;
    readonly least: number;
  };
}

/** By the questions' keys. Where there is no answer, the guess stands. */
export interface Answers {
  readonly bases?: Readonly<Record<string, BaseSize>>;
  readonly counts?: Readonly<Record<string, number>>;
}

/** A list as one system's force file, still without its name. */
export interface Converted {
  readonly file: FileData;
  readonly questions: readonly Question[];
  readonly remarks: readonly Remark[];
  /** Each unit's number of models, with the answers and the guesses, if its system asks for numbers. */
  readonly models?: ReadonlyMap<ListUnit, number>;
}

/** A name as a file can have it. */
export function fileName(name: string): string {
  return shortened(name, LONGEST_NAME) || 'No name';
}

/** Names as a file can have them, where no two may be the same. Those that were are numbered. */
export function withOwnNames<T extends { readonly name: string }>(items: readonly T[]): T[] {
  const taken = new Set<string>();
  return items.map((item) => {
    let name = fileName(item.name);
    for (let number = 2; taken.has(name); number += 1)
      name = `${shortened(item.name, LONGEST_NAME - 5)} ${number}`;
    taken.add(name);
    return { ...item, name };
  });
}
