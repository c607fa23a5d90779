import type { ProposalRequest } from '@sandtable/protocol';
import { Dices, Handshake, type IconNode, Pause, Pencil, Play, Undo2 } from 'lucide';
import type { VNode } from 'preact';
import type { GameController } from '../../../controller/game-controller.ts';
import { Button } from '../../../ui/Button.tsx';
import { isTrusting } from './trust.ts';
import './Requests.css';

/** The menu's buttons for what the opponent must agree to. */
export function Requests({ controller, onAsked }: { controller: GameController; onAsked(): void }): VNode {
  const { isAlone } = controller;
  const { clocks, pausedByJudge } = controller.state.value;
  const button = (
    kind: Exclude<ProposalRequest['kind'], 'correction' | 'result'>,
    icon: IconNode,
    label: string,
  ): VNode => {
    const ask = (): void => {
      void controller.ask({ type: 'propose', request: { kind } });
      onAsked();
    };
    return <Button icon={icon} label={label} onClick={ask} />;
  };
  const correct = (): void => {
    controller.corrector.switchTo(true);
    onAsked();
  };
  const changeRoll = (): void => {
    const { corrector, focus, selection } = controller;
    const roller = selection.piece.peek() ?? focus.peek() ?? null;
    correct();
    corrector.pick(roller);
    corrector.form.value = 'roll';
  };
  return (
    <>
      {isTrusting(controller) && (
        <p class="muted trusting">
          You trust each other: a correction happens at once, and the other can object until the next roll.
        </p>
      )}
      {!controller.rules.edit && !pausedByJudge && (
        <>
          {button('takeback', Undo2, isAlone ? 'Take back my last move' : 'Ask to take back')}
          <Button icon={Pencil} label="Correct…" onClick={correct} />
          <Button icon={Dices} label="Change a roll…" onClick={changeRoll} />
        </>
      )}
      {clocks &&
        !pausedByJudge &&
        (clocks.paused
          ? button('resume', Play, 'Start the clocks')
          : button('pause', Pause, 'Pause the clocks'))}
      {!isAlone && button('draw', Handshake, 'Offer a draw')}
    </>
  );
}
