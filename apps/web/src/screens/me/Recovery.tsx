import { Download, KeyRound } from 'lucide';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { download } from '../../browser/download.ts';
import { describeTime } from '../../components/describe-time.ts';
import { Failure } from '../../components/Failure.tsx';
import { ReplaceLink } from '../../components/ReplaceLink.tsx';
import { useAction } from '../../components/useAction.ts';
import { makeRecoveryLink } from '../../transport/devices.ts';
import { Button } from '../../ui/Button.tsx';
import { CopyField } from '../../ui/CopyField.tsx';

function saveAsFile(link: string): void {
  const text = `Open this link to get your Sandtable games and library back. Keep it secret.\n\n${link}\n`;
  download('sandtable-recovery-link.txt', text, 'text/plain');
}

/** Makes or replaces the recovery link. The server keeps only its hash, so it can be shown only then. */
export function Recovery({ madeAt, onMade }: { madeAt: number | null; onMade(): void }): VNode {
  const [link, setLink] = useState<string>();
  const { error, run } = useAction();

  async function make(): Promise<void> {
    setLink(await makeRecoveryLink());
    onMade();
  }

  return (
    <section class="sheet" aria-labelledby="recovery">
      <h2 id="recovery">Recovery link</h2>
      <p class="muted">
        If you lose every device, or clear your cookies, this link is the only way back. Whoever has it can
        become you, so keep it like a password.
      </p>
      <div class="button-row">
        {madeAt === null ? (
          <Button look="primary" icon={KeyRound} label="Make a recovery link" onClick={() => run(make)} />
        ) : (
          <ReplaceLink
            label="Replace it"
            warning="The old link will stop working. Your devices stay as they are."
            onReplace={() => run(make)}
          />
        )}
        <p class="muted" role="status">
          {link && 'Keep it now: it cannot be shown again.'}
          {!link && madeAt !== null && `You made one on ${describeTime(madeAt)}.`}
        </p>
      </div>
      {link && (
        <>
          <CopyField key={link} label="Your recovery link" value={link} secret primary />
          <div class="button-row">
            <Button icon={Download} label="Save it as a file" onClick={() => saveAsFile(link)} />
          </div>
        </>
      )}
      <Failure error={error} />
    </section>
  );
}
