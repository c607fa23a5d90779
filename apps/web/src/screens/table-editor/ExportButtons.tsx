import { type LayoutFile, type SavedTable, toYaml } from '@sandtable/systems/files';
import { ClipboardCopy, Download } from 'lucide';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { copyText } from '../../browser/clipboard.ts';
import { exportTable } from '../../library/transfer.ts';
import { Button } from '../../ui/Button.tsx';

interface Props {
  readonly table: SavedTable;
  /** Whether to offer "Copy as YAML", which needs a system whose scenario files list layouts. */
  readonly hasYaml: boolean;
}

/** The buttons that take a table out of Sandtable. */
export function ExportButtons({ table, hasYaml }: Props): VNode {
  const { file } = table;
  const [done, setDone] = useState<{ file: LayoutFile; text: string }>();

  async function copy(): Promise<void> {
    const { id: _id, mat: _mat, ...layout } = file;
    const isCopied = await copyText(toYaml({ layouts: [{ id: 'mine', ...layout }] }));
    setDone({
      file,
      text: isCopied ? 'Copied, to paste into a scenario.' : 'This browser would not copy it.',
    });
  }

  return (
    <div class="button-row">
      <Button look="quiet" icon={Download} label="Export" onClick={() => exportTable(table)} />
      {hasYaml && <Button look="quiet" icon={ClipboardCopy} label="Copy as YAML" onClick={copy} />}
      <span role="status">{done?.file === file && done.text}</span>
    </div>
  );
}
