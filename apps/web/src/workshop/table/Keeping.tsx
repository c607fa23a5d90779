import type { Scenario } from '@sandtable/engine';
import { type LayoutFile, toYaml } from '@sandtable/systems/files';
import { ClipboardCopy, Save } from 'lucide';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useShelf } from '../../shelf/options.ts';
import { addSaved, changeSaved, listSaved } from '../../shelf/shelf.ts';
import { copyText } from '../../ui/clipboard.ts';
import { Icon } from '../../ui/Icon.tsx';

/** The buttons that keep a table for another day. `hasYaml` says that its system's scenarios list layouts. */
export function Keeping({
  scenario: { system, width, depth },
  file,
  hasYaml,
}: {
  scenario: Scenario;
  file: LayoutFile;
  hasYaml: boolean;
}): VNode {
  const [tables, reload] = useShelf(() => listSaved('table'), []);
  const [done, setDone] = useState<{ file: LayoutFile; text: string }>();
  const namesake = tables.find(
    (table) =>
      table.system === system &&
      table.width === width &&
      table.depth === depth &&
      table.file.name === file.name,
  );

  async function save(): Promise<void> {
    const saving = namesake
      ? changeSaved('table', namesake.key, () => ({ file }))
      : addSaved('table', { system, width, depth, file });
    setDone({
      file,
      text: await saving.then(
        () => 'Saved in this browser.',
        () => 'This browser could not save it.',
      ),
    });
    reload();
  }

  async function copy(): Promise<void> {
    const { mat: _mat, ...layout } = file;
    const isCopied = await copyText(toYaml({ layouts: [{ id: 'mine', ...layout }] }));
    setDone({
      file,
      text: isCopied ? 'Copied, to paste into a scenario.' : 'This browser would not copy it.',
    });
  }

  return (
    <>
      <button type="button" class="button" disabled={!file.name.trim()} onClick={save}>
        <Icon of={Save} /> {namesake ? 'Save over the old one' : 'Save'}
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
