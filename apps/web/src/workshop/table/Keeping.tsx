import type { Scenario } from '@sandtable/engine';
import { type LayoutFile, toYaml } from '@sandtable/systems/files';
import { ClipboardCopy, Download, Save } from 'lucide';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useShelf } from '../../shelf/options.ts';
import { tablesFor } from '../../shelf/playable.ts';
import { addSaved, changeSaved } from '../../shelf/shelf.ts';
import { copyText } from '../../ui/clipboard.ts';
import { Icon } from '../../ui/Icon.tsx';
import { exportTable } from '../transfer.ts';

/** The buttons that keep a table for another day. `hasYaml` says that its system's scenarios list layouts. */
export function Keeping({
  scenario: { system, width, depth },
  file,
  hasYaml,
  onSaved,
}: {
  scenario: Scenario;
  file: LayoutFile;
  hasYaml: boolean;
  onSaved(key: string): void;
}): VNode {
  const size = { system, width, depth };
  const { value: tables, reload } = useShelf(['table'], () => tablesFor(size), []);
  const [done, setDone] = useState<{ file: LayoutFile; text: string }>();
  const isNamesake = (table: { file: LayoutFile }): boolean => table.file.name === file.name;

  async function save(): Promise<void> {
    try {
      // Another tab may have saved or deleted one since the list was read.
      const old = (await tablesFor(size)).find(isNamesake);
      const changed = old && (await changeSaved('table', old.key, () => ({ file })));
      onSaved((changed ?? (await addSaved('table', { ...size, file }))).key);
      setDone({ file, text: 'Saved in this browser.' });
    } catch (error) {
      setDone({ file, text: `It was not saved. ${(error as Error).message}` });
    }
    reload();
  }

  async function copy(): Promise<void> {
    const { id: _id, mat: _mat, ...layout } = file;
    const isCopied = await copyText(toYaml({ layouts: [{ id: 'mine', ...layout }] }));
    setDone({
      file,
      text: isCopied ? 'Copied, to paste into a scenario.' : 'This browser would not copy it.',
    });
  }

  return (
    <>
      <button type="button" class="button" disabled={!file.name.trim()} data-once onClick={save}>
        <Icon of={Save} /> {tables.some(isNamesake) ? 'Save over the old one' : 'Save'}
      </button>
      <button type="button" class="button quiet" onClick={() => exportTable({ ...size, file })}>
        <Icon of={Download} /> Export
      </button>
      {hasYaml && (
        <button type="button" class="button quiet" onClick={copy}>
          <Icon of={ClipboardCopy} /> Copy as YAML
        </button>
      )}
      <span role="status">{done?.file === file && done.text}</span>
    </>
  );
}
