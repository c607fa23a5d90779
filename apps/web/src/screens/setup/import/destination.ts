import type { ArmyList } from '@sandtable/systems/lists';
import type { RememberedBases } from '../../../library/bases.ts';
import type { SavedLocation } from '../../../library/transfer.ts';

/** The screen that a list is imported from. */
export interface Destination {
  /** The system of the game that is being set up. In the Workshop there is none, and the player chooses. */
  readonly system?: string;
  /** Takes a file in Sandtable's own format, where the screen has its own way to. */
  onOwnFile?(file: File): void;
  /** The dialog stays open until this is done. */
  onSaved(
    saved: SavedLocation & { readonly name: string; readonly isPlayable: boolean },
  ): Promise<void> | void;
}

export type Reading =
  | { readonly list: ArmyList; readonly bases: RememberedBases }
  | { readonly list?: undefined; readonly file: string; readonly problems: readonly string[] };
