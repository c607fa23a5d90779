import { TOURNAMENT_LIMITS } from '@sandtable/protocol';
import { Gavel, Pause, Pencil, Play, Undo2 } from 'lucide';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Failure } from '../../../components/Failure.tsx';
import { Calls, type TableProps } from '../../../components/tournament/judge/Calls.tsx';
import { JudgePanel } from '../../../components/tournament/judge/JudgePanel.tsx';
import { useAction } from '../../../components/useAction.ts';
import type { GameController } from '../../../controller/game-controller.ts';
import type { JudgeConnection } from '../../../transport/judge-table.ts';
import { Button } from '../../../ui/Button.tsx';
import { Confirm } from '../../../ui/Confirm.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { focusTable } from '../../../ui/keys.ts';

interface Props extends TableProps {
  readonly controller: GameController;
  readonly connection: JudgeConnection;
  /** The way back to the organiser's page. */
  readonly children: ComponentChildren;
}

/** The rulings that are made with the game in sight, and the way to the others. */
export function JudgeStrip({ controller, connection, children, ...props }: Props): VNode {
  const [isRuling, setRuling] = useState(false);
  /** The revision whose move the judge means to take back. */
  const [takingBack, setTakingBack] = useState<number>();
  const { error, run } = useAction();
  const { result, pausedByJudge } = controller.state.value;
  const { reason } = connection;
  const correct = (): void => {
    controller.corrector.switchTo(true);
    focusTable();
  };
  const pause = pausedByJudge ? 'resume' : 'pause';
  return (
    <section class="judge-strip" aria-label="The judge’s controls">
      <Calls {...props} />
      <Failure error={error} />
      <div class="button-row">
        {children}
        {!result && (
          <>
            <input
              aria-label="Reason for the next ruling"
              placeholder="Public reason, if any"
              maxLength={TOURNAMENT_LIMITS.noteLength}
              value={reason.value}
              onInput={({ currentTarget }) => {
                reason.value = currentTarget.value;
              }}
            />
            <Button
              key={pause}
              look={pausedByJudge ? 'primary' : undefined}
              icon={pausedByJudge ? Play : Pause}
              label={pausedByJudge ? 'Resume' : 'Pause'}
              onClick={() => run(() => connection.rule({ kind: pause }))}
            />
          </>
        )}
        {!result && props.view.isRefereed && (
          <>
            <Button icon={Pencil} label="Correct…" onClick={correct} />
            <Button icon={Undo2} label="Take back…" onClick={() => setTakingBack(connection.revision)} />
          </>
        )}
        <Button icon={Gavel} label="Rulings…" onClick={() => setRuling(true)} />
      </div>
      {takingBack !== undefined && (
        <Confirm
          title="Take back the last move"
          text="The last move or correction is undone, whoever made it. Any dice that it rolled will not fall the same way again."
          no="Leave it"
          onYes={() => void run(() => connection.rule({ kind: 'takeback', revision: takingBack }))}
          onClose={() => setTakingBack(undefined)}
        />
      )}
      {isRuling && (
        <Dialog title="Rulings" class="judge-dialog" onClose={() => setRuling(false)}>
          <JudgePanel {...props} />
        </Dialog>
      )}
    </section>
  );
}
