import type { ItemKind } from '@sandtable/protocol';
import type { FileData, SavedTable } from '@sandtable/systems/files';
import type { BaseSize } from '@sandtable/systems/lists';

export const FORMAT = 1;

export interface Contents extends Record<ItemKind, object> {
  /** `draft` is a force file with each picture on its unit. It is saved even when it is invalid. */
  readonly force: { readonly system: string; readonly draft: FileData };
  readonly table: SavedTable;
  /** The table editor's work until it is saved, and the id of the layout that it began from. */
  readonly 'unsaved-table': SavedTable & { readonly source: string };
  readonly scenario: { readonly text: string };
  /** The base sizes that the player has given for the models of imported lists. */
  readonly bases: { readonly sizes: Readonly<Record<string, BaseSize>> };
}

export type Kind = ItemKind;

export type Saved<K extends Kind> = Contents[K] & { readonly key: string };

/** An item as it is listed, not yet validated, and with references in place of the pictures that the server has. */
export interface Stored {
  readonly key: string;
  readonly contents: unknown;
  /** Null if the server has none of it. */
  readonly version: string | null;
  readonly createdAt: number;
  readonly savedAt?: number | undefined;
  readonly share?: string | null | undefined;
  /** Why the server does not have it as it is now, if a save has failed. */
  readonly problem?: string | undefined;
}

export type Change<K extends Kind> = (contents: Contents[K]) => Partial<Contents[K]>;
