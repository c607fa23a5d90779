import type { Layout } from '@sandtable/engine';
import { type LayoutFile, loadSystem, type OpenSystem } from '@sandtable/systems/files';
import type { ScenarioBundle } from '../../components/scenario-bundle.ts';
import { withCopyId } from '../../library/copy-id.ts';
import type { Contents } from '../../library/items.ts';
import { imageUrl } from '../../library/pictures/images.ts';
import type { OpenItem } from '../../library/saving/open-item.ts';
import { isIntact } from '../../library/validate.ts';
import { fetchPicture } from '../../transport/fetch-picture.ts';
import { openUnsaved } from './unsaved.ts';

export interface OpenRequest {
  readonly bundle: ScenarioBundle;
  /** The layout to edit, and the id of the game that serves its mat. */
  readonly layout: Layout;
  readonly game?: string | undefined;
  /** The layout's file, if the caller has it. */
  readonly file?: LayoutFile | undefined;
  /** The player picked this layout, so it opens in preference to unsaved work on another. */
  readonly isPicked: boolean;
}

export interface OpenedTable {
  readonly system: OpenSystem;
  /** Where the editor's work is kept until it is saved. */
  readonly autosave: OpenItem;
  /** `original` is the layout's file. `initial` is what the editor starts with: that, or the unsaved work. */
  readonly original: LayoutFile;
  readonly initial: LayoutFile;
  /** Earlier unsaved work, if it differs from the layout. */
  readonly unsaved: LayoutFile | 'damaged' | undefined;
}

/** A game has only the id of its mat, and a layout that is sent again must have the picture itself. */
async function matOf(url: string): Promise<string> {
  return url.startsWith('data:') ? url : fetchPicture(url, 'The table’s battle mat');
}

async function fileOf({ scenery }: OpenSystem, { layout, game }: OpenRequest): Promise<LayoutFile> {
  const { name, custom, ground, symmetric, mat } = layout;
  return {
    name: custom ? name : 'My table',
    ...(ground && { ground }),
    symmetric,
    terrain: scenery.piecesOf(layout),
    mat: mat && (await matOf(imageUrl(mat, game))),
  };
}

export async function openTable(request: OpenRequest): Promise<OpenedTable> {
  const { bundle, layout, file, isPicked } = request;
  const system = await loadSystem(bundle.system.id);
  const [original, autosave] = await Promise.all([
    file ?? fileOf(system, request),
    openUnsaved(bundle.scenario),
  ]);
  const opened = { system, autosave, original, initial: original, unsaved: undefined };
  if (autosave.contents === undefined) return opened;
  if (!(await isIntact('unsaved-table', autosave.contents))) return { ...opened, unsaved: 'damaged' };
  const work = autosave.contents as Contents['unsaved-table'];
  // The unsaved work is this very layout: it was used in a game without being saved.
  if (withCopyId(work.file).id === layout.id)
    return { ...opened, original: { ...work.file }, initial: work.file };
  const isResumed = !isPicked || work.source === layout.id;
  return { ...opened, initial: isResumed ? work.file : original, unsaved: work.file };
}
