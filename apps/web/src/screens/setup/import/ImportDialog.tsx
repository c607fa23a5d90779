import { Upload } from 'lucide';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { FileButton } from '../../../ui/FileButton.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import type { Destination, Reading } from './destination.ts';
import { NotImported } from './NotImported.tsx';
import { Review } from './Review.tsx';
import { pastedFile } from './useDroppedFile.ts';
import './ImportDialog.css';

export { readOrKeep } from './read-or-keep.ts';

interface Props {
  readonly reading: Reading | undefined;
  /** Changes with each file that is read. */
  readonly request: number;
  readonly destination: Destination;
  onFile(file: File): void;
  onClose(): void;
}

export function ImportDialog({ reading, request, destination, onFile, onClose }: Props): VNode {
  const [text, setText] = useState('');
  if (reading?.list)
    return (
      <Dialog key={request} class="import-review" title="Check what was read" onClose={onClose}>
        <Review list={reading.list} bases={reading.bases} destination={destination} onDone={onClose} />
      </Dialog>
    );
  return (
    <Dialog class="import-source" title="Import a list" onClose={onClose}>
      {reading && <NotImported {...reading} />}
      <div class="import-drop">
        <FileButton class="button primary" onFile={onFile}>
          <Icon of={Upload} /> Choose a file
        </FileButton>
        <p class="muted">
          Or drop it here: a BattleScribe or New Recruit roster (.ros, .rosz or .json), an Army Forge export,
          or text.
        </p>
      </div>
      <label class="stack">
        <b>Or paste the list</b>
        <textarea
          rows={8}
          dir="auto"
          spellcheck={false}
          placeholder={'Captain (60 pts)\n10 Spearmen (120 pts)'}
          value={text}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
      </label>
      <Button label="Read this text" disabled={!text.trim()} onClick={() => onFile(pastedFile(text))} />
    </Dialog>
  );
}
