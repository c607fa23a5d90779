/** Earlier versions kept the library in IndexedDB, with a database for each of these kinds. */
export const OLD_KINDS = ['force', 'table', 'scenario', 'unsaved-table'] as const;
/** They kept the sizes of bases in localStorage. */
export const OLD_BASES = 'sandtable.bases';

export const OUTBOX = 'sandtable-outbox';
/** The one store of each database. */
export const STORE = 'saved';

export function oldDatabase(kind: string): string {
  return `sandtable-${kind}s`;
}

/** It does not make the database. One that cannot be read has nothing. */
export function hasEntries(name: string): Promise<boolean> {
  return new Promise<IDBDatabase>((resolve, reject) => {
    const opening = indexedDB.open(name);
    opening.onupgradeneeded = () => opening.transaction?.abort();
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = (event) => {
      // Firefox would also report it as an error of the page's.
      event.preventDefault();
      reject(opening.error);
    };
  })
    .then(
      (database) =>
        new Promise<boolean>((resolve, reject) => {
          const counting = database.transaction(STORE).objectStore(STORE).count();
          counting.onsuccess = () => resolve(counting.result > 0);
          counting.onerror = reject;
          database.close();
        }),
    )
    .catch(() => false);
}
