import { count } from '@sandtable/engine';
import type { OrganiserView } from '@sandtable/protocol';
import { Pause, Play } from 'lucide';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { hasStatus } from '../../../transport/call.ts';
import { makeRuling, type Ruling } from '../../../transport/judge.ts';
import { Button } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { currentTables } from '../current-tables.ts';
import { RulingForm } from './RulingForm.tsx';
import './judge.css';

type Kind = 'pause' | 'resume';

interface Props {
  readonly view: OrganiserView;
  readonly secret: string | undefined;
  onChanged(): void;
}

/** Each game is asked by itself, since each may be on a different server. Sending it again reaches any that were missed. */
export function PauseAll({ view, secret, onChanged }: Props): VNode | null {
  const [kind, setKind] = useState<Kind>();
  const unfinished = currentTables(view).filter(({ progress }) => progress && !progress.problem);
  const playing = unfinished.filter(({ progress }) => progress?.status === 'playing');
  if (playing.length === 0) return null;

  async function send(ruling: Ruling): Promise<void> {
    const answers = await Promise.allSettled(
      playing.map(({ game }) => makeRuling({ game, secret: secret || undefined }, ruling)),
    );
    onChanged();
    // A 409 is from a game that has just ended.
    const failures = answers.flatMap((answer) =>
      answer.status === 'rejected' && !hasStatus(answer.reason, 409) ? [answer.reason] : [],
    );
    if (failures.length > 0)
      throw new Error(`${count(failures.length, 'table')} could not be reached. ${failures[0].message}`);
  }

  const close = (): void => setKind(undefined);
  const waiting = unfinished.length - playing.length;
  return (
    <>
      <Button icon={Pause} label="Pause every table…" onClick={() => setKind('pause')} />
      <Button icon={Play} label="Resume every table…" onClick={() => setKind('resume')} />
      {kind && (
        <Dialog title={`Every table in play (${playing.length})`} class="judge-dialog" onClose={close}>
          {kind === 'pause' && waiting > 0 && (
            <p>This leaves out {count(waiting, 'table')} whose players have yet to begin.</p>
          )}
          <RulingForm initial={{ kind }} names={['', '']} send={send} onDone={close} />
        </Dialog>
      )}
    </>
  );
}
