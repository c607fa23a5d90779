import { RefreshCw } from 'lucide';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../ui/Button.tsx';
import { Confirm } from '../ui/Confirm.tsx';

interface Props {
  readonly label: string;
  /** What becomes of the old link. */
  readonly warning: string;
  onReplace(): void;
}

/** A button that replaces a secret link, once it has asked. */
export function ReplaceLink({ label, warning, onReplace }: Props): VNode {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <Button icon={RefreshCw} label={label} onClick={() => setAsking(true)} />
      {isAsking && (
        <Confirm
          title="Replace the link"
          text={warning}
          no="Keep the old one"
          onYes={onReplace}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
