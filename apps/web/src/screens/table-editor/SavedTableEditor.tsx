import { detailOf } from '@sandtable/protocol';
import type { VNode } from 'preact';
import { Failure } from '../../components/Failure.tsx';
import { withArt } from '../../components/scenario-bundle.ts';
import { useFetched } from '../../components/useFetched.ts';
import { tableOption } from '../../library/playable.ts';
import { withPictures } from '../../library/saving/remote.ts';
import { type EditorProps, TableEditor } from './TableEditor.tsx';
import type { TableInScenario } from './table-in-scenario.ts';

async function load({ system, scenario, table }: TableInScenario): Promise<Omit<EditorProps, 'onClose'>> {
  const [bundle, whole] = await Promise.all([withArt(detailOf(system, scenario)), withPictures(table.file)]);
  const { layout, file } = whole ? tableOption(system, scenario, whole, table.id) : table;
  return { bundle, layout, file, isPicked: true };
}

/** The table editor as the workshop opens it, with no game. */
export function SavedTableEditor({
  inScenario,
  onClose,
}: {
  inScenario: TableInScenario;
  onClose(): void;
}): VNode {
  const { value, error } = useFetched(() => load(inScenario));
  return value ? <TableEditor {...value} onClose={onClose} /> : <Failure error={error} />;
}
