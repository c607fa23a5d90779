import { LIBRARY_LIMITS, type LibraryUsage } from '@sandtable/protocol';
import { sizeText } from '@sandtable/systems/files';
import { HttpError } from '../../common/http-error.ts';

export const noSuchItem = (): HttpError => new HttpError(404, 'Your library has no such item');

export const changedMeanwhile = (): HttpError =>
  new HttpError(409, 'The item is not at the version that you named. Read it again');

export const tooLarge = (): HttpError =>
  new HttpError(413, `An item may be at most ${sizeText(LIBRARY_LIMITS.itemBytes)}, with its pictures`);

/** `isOneMore` is false for an item that only grows. */
export function noRoom({ items }: LibraryUsage, isOneMore: boolean): HttpError {
  const most =
    isOneMore && items >= LIBRARY_LIMITS.items
      ? `${LIBRARY_LIMITS.items} items`
      : sizeText(LIBRARY_LIMITS.bytes);
  return new HttpError(413, `Your library is full: it may hold ${most}. Delete something to make room`);
}
