import { detailOf } from '@sandtable/protocol';
import type { VNode } from 'preact';
import { withArt } from '../../pages/parts/kit.ts';
import { whyNotLoaded } from '../../pages/parts/Notice.tsx';
import { Problem } from '../../pages/parts/Page.tsx';
import { useLoaded } from '../../ui/useLoaded.ts';
import type { Setting } from './settings.ts';
import { TableEditor } from './TableEditor.tsx';

/** The table editor away from any game. */
export function SavedTableEditor({
  setting: { system, scenario, table },
  onClose,
}: {
  setting: Setting;
  onClose(): void;
}): VNode {
  const { value: kit, error } = useLoaded(() => withArt(detailOf(system, scenario)));
  if (!kit) return <Problem text={error && whyNotLoaded(error)} />;
  return <TableEditor kit={kit} layout={table.layout} file={table.file} isPicked onClose={onClose} />;
}
