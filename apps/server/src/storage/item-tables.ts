import type { ItemKind } from '@sandtable/protocol';

/** Which item of whose library. */
export interface ItemId {
  readonly player: string;
  readonly kind: ItemKind;
  readonly key: string;
}

export interface ItemTables {
  items: ItemId & {
    /** The one that its contents name, if they do. */
    system: string | null;
    version: string;
    text_bytes: number;
    picture_bytes: number;
    created_at: number;
    saved_at: number;
    deleted_at: number | null;
    share: string | null;
    /** Its first version and its latest few, with spaces between. They show that a save is a repeat. */
    past_versions: string;
    /** JSON, with references in place of its pictures. */
    contents: string;
  };
  item_pictures: ItemId & { id: string; bytes: number; data_url: string };
}
