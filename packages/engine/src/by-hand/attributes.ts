// The stats and statuses of a piece that a correction can set. Each is found by its path in the piece, which is also its id.
import type { GameState, Piece } from '../core/state.ts';
import type { Attribute } from '../corrections/correction.ts';

export interface SettableAttribute extends Attribute {
  /** Changes a draft of the piece, or of the state for something that its whole side shares. */
  set(piece: Piece, value: number, state: GameState): void;
}

const NO_OR_YES = ['no', 'yes'];

function read(piece: Piece, path: string): unknown {
  return path.split('.').reduce((holder, key) => Object(holder)[key], piece as unknown);
}

/** Undefined deletes the field. */
function write(piece: Piece, path: string, value: unknown): void {
  const dot = path.lastIndexOf('.');
  const holder = Object(dot < 0 ? piece : read(piece, path.slice(0, dot)));
  const key = path.slice(dot + 1);
  if (value === undefined) delete holder[key];
  else holder[key] = value;
}

export interface AttributeMakers {
  number(path: string, name: string, least: number, most: number): SettableAttribute;
  /** A number that is left out of the piece when it is 0, as a special rule's is. */
  level(path: string, name: string, most: number): SettableAttribute;
  /** One of some values, each with its words. */
  choice(path: string, name: string, values: readonly (readonly [unknown, string])[]): SettableAttribute;
  /** `stored` is what the piece holds for no and for yes. */
  flag(path: string, name: string, stored?: readonly [unknown, unknown]): SettableAttribute;
  /** Whether a list has an item. */
  listed(path: string, name: string, item: string): SettableAttribute;
}

/** Makes the attributes of a piece that are listed under one heading. */
export function attributesOf(piece: Piece, heading: string): AttributeMakers {
  const makers: AttributeMakers = {
    number: (path, name, least, most) => ({
      id: path,
      name,
      heading,
      value: Number(read(piece, path) ?? 0),
      least,
      most,
      set: (draft, value) => write(draft, path, value),
    }),
    level: (path, name, most) => ({
      ...makers.number(path, name, 0, most),
      set: (draft, value) => write(draft, path, value || undefined),
    }),
    choice: (path, name, values) => ({
      ...makers.number(path, name, 0, values.length - 1),
      value: Math.max(
        0,
        values.findIndex(([each]) => each === read(piece, path)),
      ),
      choices: values.map(([, words]) => words),
      set: (draft, value) => write(draft, path, values[value]?.[0]),
    }),
    flag: (path, name, stored = [false, true]) =>
      makers.choice(
        path,
        name,
        NO_OR_YES.map((words, index) => [stored[index], words]),
      ),
    listed(path, name, item) {
      const items = (read(piece, path) ?? []) as readonly string[];
      const others = items.filter((each) => each !== item);
      return {
        ...makers.flag(path, name, [others, [...others, item]]),
        id: `${path}.${item}`,
        value: Number(items.includes(item)),
      };
    },
  };
  return makers;
}
