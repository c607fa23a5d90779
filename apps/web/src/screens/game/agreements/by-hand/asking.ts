import type { Command, Correction, Corrections } from '@sandtable/engine';
import type { GameController } from '../../../../controller/game-controller.ts';
import { isTrusting } from '../trust.ts';

export interface ByHandProps {
  readonly controller: GameController;
  readonly corrections: Corrections;
  readonly command?: Command | undefined;
}

/** Puts a correction to the opponent, and goes back to the game unless the server refuses it. */
export async function askFor(controller: GameController, correction: Correction): Promise<void> {
  if (!(await controller.ask({ type: 'propose', request: { kind: 'correction', correction } }))) return;
  controller.corrector.switchTo(false);
  controller.refusal.value = null;
}

export function askingLabel(controller: GameController): string {
  return controller.judge || controller.isAlone || isTrusting(controller) ? 'Correct it' : 'Ask for it';
}
