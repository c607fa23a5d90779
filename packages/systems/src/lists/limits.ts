import { Unreadable } from '@sandtable/engine';
import { sizeText } from '../files/limits.ts';

const MB = 1024 * 1024;

/** A large real roster is 2 MB, nests 20 deep and has 50 units. */
export const LIST_LIMITS = {
  /** Of a file, and of what a zip holds. */
  bytes: 16 * MB,
  /** Of a list that is plain text. */
  characters: 200_000,
  zipEntries: 100,
  nesting: 100,
  /** Of XML. */
  tags: 500_000,
  units: 300,
  /** The like units that one line or one selection stands for. */
  alike: 100,
  /** Of one kind in a unit. */
  models: 1000,
} as const;

export const LIST_TOO_LARGE = `It is over ${sizeText(LIST_LIMITS.bytes)}, which is too large for an army list`;
export const LIST_TOO_DEEP = `Its parts are nested more than ${LIST_LIMITS.nesting} deep`;

export function refuse(text: string): never {
  throw new Unreadable([{ path: [], text }]);
}

export function refuseTooManyAlike(units: number): void {
  if (units > LIST_LIMITS.alike) refuse(`It has more than ${LIST_LIMITS.alike} units of one kind`);
}

export function refuseTooManyUnits(units: number): void {
  if (units > LIST_LIMITS.units) refuse(`It has more than ${LIST_LIMITS.units.toLocaleString('en')} units`);
}
