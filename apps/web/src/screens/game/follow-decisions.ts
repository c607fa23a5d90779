import { effect, untracked } from '@preact/signals';
import type { GameController } from '../../controller/game-controller.ts';
import { type Subject, subjectOf } from '../../controller/subject.ts';
import { closeUpOf } from '../../renderer/close-up.ts';
import { followsDecisions } from '../../storage/settings.ts';
import { isPhone } from '../../ui/device.ts';
import { isStill } from './motion.ts';
import { shapesInRequest } from './table/draw-correction.ts';

const STIFFNESS = 20;

export function moveCameraTo({ camera }: GameController, { shapes, nearby }: Subject): void {
  const shot = closeUpOf(camera, shapes, nearby);
  if (shot) camera.glideTo(shot, isStill() ? Infinity : STIFFNESS);
  else camera.stop();
}

/** What this player is being asked about, if anything. */
function subjectFor(controller: GameController): Subject | undefined {
  if (controller.pastMoment.value) return undefined;
  const corrected = shapesInRequest(controller);
  if (corrected.length > 0) return { shapes: corrected };
  const intent = controller.selection.intent.value;
  const isAsked = intent && !controller.isSilenced(intent.decision) && !controller.autoSetup.isOn.value;
  return isAsked ? subjectOf(controller.state.value, intent) : undefined;
}

/** On a phone, moves the camera to each decision, and back out to watch the opponent. Returns how to stop. */
export function followWithCamera(controller: GameController): () => void {
  const { camera, tool } = controller;
  let last = '';
  return effect(() => {
    const isOn = isPhone.value && followsDecisions.value;
    const subject = isOn ? subjectFor(controller) : undefined;
    // Much else changes, such as the number of viewers, and must not undo the player's own zooming.
    const now = JSON.stringify([
      subject,
      subject && camera.whole.value,
      subject && controller.lastMove.value?.revision,
    ]);
    if (now === last) return;
    last = now;
    untracked(() => {
      if (!tool.isMoving && (subject || !camera.wasMovedByPlayer))
        moveCameraTo(controller, subject ?? { shapes: [] });
    });
  });
}
