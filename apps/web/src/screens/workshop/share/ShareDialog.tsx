import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { pageUrl } from '../../../browser/address.ts';
import { Failure } from '../../../components/Failure.tsx';
import { ErrorMessage } from '../../../components/Page.tsx';
import { useFetched } from '../../../components/useFetched.ts';
import { announceChange } from '../../../library/changes.ts';
import type { Kind } from '../../../library/items.ts';
import { shareSaved } from '../../../library/library.ts';
import { stopSharing } from '../../../transport/library.ts';
import { Button } from '../../../ui/Button.tsx';
import { CopyField } from '../../../ui/CopyField.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';

interface Props {
  readonly item: { readonly kind: Kind; readonly key: string };
  readonly hasProblems?: boolean | undefined;
  onClose(): void;
}

const BESIDES: Partial<Record<Kind, string>> = {
  force: 'with its pictures and any story',
  table: 'with any battle mat',
  scenario: 'with its comments and layouts',
};

/** Opening it shares the item. */
export function ShareDialog({ item: { kind, key }, hasProblems, onClose }: Props): VNode {
  const { value: path, error } = useFetched(() => shareSaved(kind, key));
  const [failure, setFailure] = useState<Error>();
  const [isStopped, setStopped] = useState(false);

  function stop(): void {
    setFailure(undefined);
    stopSharing({ kind, key }).then(() => setStopped(true), setFailure);
  }

  function close(): void {
    announceChange(kind);
    onClose();
  }

  return (
    <Dialog title={`Share this ${kind}`} onClose={close}>
      <p role="status" class="muted">
        {isStopped &&
          'It is private again, and the link no longer works. Copies that were saved are their owners’.'}
        {!isStopped && path && `The link shows it as it is when it is opened, ${BESIDES[kind]}.`}
        {!path && !error && 'Making a link…'}
      </p>
      {path && !isStopped && (
        <>
          <ErrorMessage
            text={
              hasProblems ? 'It has problems, so it can be saved from the link but not played.' : undefined
            }
          />
          <CopyField
            label="Anyone with this link can read it and save a copy"
            value={pageUrl(path)}
            primary
          />
          <p>
            <Button label="Stop sharing" onClick={stop} />
          </p>
        </>
      )}
      <Failure error={error ?? failure} />
    </Dialog>
  );
}
