import type { SavedTable } from '@sandtable/systems/files';
import { isSameJson } from '../../browser/same-json.ts';
import { isCopyOf, withCopyId } from '../../library/copy-id.ts';
import type { Saved } from '../../library/items.ts';
import { changeSaved } from '../../library/library.ts';
import { type TableSize, tablesFor } from '../../library/playable.ts';
import { withPictures } from '../../library/saving/remote.ts';
import { saveTable } from '../../library/transfer.ts';

/** Saves one editor's table over any of its name, unless that has changes which the editor's user has not seen. */
export class TableSaver {
  private readonly atOpening: Promise<Saved<'table'>[]>;
  /** By their keys. */
  private readonly savedHere = new Map<string, SavedTable['file']>();

  /** `source` is the id of the layout that the editor was opened for. */
  constructor(
    size: TableSize,
    private readonly source: string,
  ) {
    this.atOpening = tablesFor(size).catch(() => []);
  }

  /** The name differs from the table's if both have been kept. */
  async save(table: SavedTable): Promise<{ key: string; name: string }> {
    const { file } = table;
    const old = await withPictures((await tablesFor(table)).find((other) => other.file.name === file.name));
    const isReplaced = old && (isSameJson(old.file, file) || (await this.hasSeen(old)));
    const changed = isReplaced && (await changeSaved('table', old.key, () => ({ file })));
    const { key, name } = changed ? { key: changed.key, name: changed.file.name } : await saveTable(table);
    this.savedHere.set(key, { ...file, name });
    return { key, name };
  }

  private async hasSeen({ key, file }: Saved<'table'>): Promise<boolean> {
    if (this.savedHere.has(key)) return isSameJson(file, this.savedHere.get(key));
    if (isCopyOf(this.source, key)) return withCopyId(file, key).id === this.source;
    const then = (await this.atOpening).find((each) => each.key === key);
    return isSameJson(file, await withPictures(then?.file).catch(() => undefined));
  }
}
