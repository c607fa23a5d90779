import { signal } from '@preact/signals';

export interface LibraryNews {
  readonly title: string;
  readonly text: string;
}

/** What became of changes that met another device's, oldest first. */
export const clashes = signal<readonly LibraryNews[]>([]);

/** Set while work from an earlier page cannot be saved. */
export const stuckWork = signal<LibraryNews | undefined>(undefined);
