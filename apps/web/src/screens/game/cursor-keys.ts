import { tableShape } from '@sandtable/engine';
import { degrees, type Point } from '@sandtable/geometry';
import { stepBy } from '../../controller/cursor.ts';
import { cycle } from '../../controller/cursor-order.ts';
import type { GameController } from '../../controller/game-controller.ts';
import { TURN_STEP } from '../../controller/pointer-tool.ts';
import { device } from '../../ui/device.ts';
import { focusTable, isOnControl, once } from '../../ui/keys.ts';

type Handler = (event: KeyboardEvent) => unknown;

const ARROWS: Readonly<Record<string, Point>> = {
  arrowleft: { x: -1, y: 0 },
  arrowright: { x: 1, y: 0 },
  arrowup: { x: 0, y: -1 },
  arrowdown: { x: 0, y: 1 },
};

/** A key that cycles through a list, backward with Shift. */
function stepping(go: (step: 1 | -1) => void): Handler {
  return ({ shiftKey }) => {
    device.value = 'keys';
    focusTable();
    go(shiftKey ? -1 : 1);
  };
}

function nextButton({ shiftKey }: KeyboardEvent): void {
  device.value = 'keys';
  const within = (selector: string): HTMLElement[] => [...document.querySelectorAll<HTMLElement>(selector)];
  const buttons = [
    '.result:not([hidden])',
    '.proposal',
    '.refusal',
    '.bar-offers',
    '.forecast',
    '.bar-top',
    '.open-bar',
  ].flatMap((part) => within(`${part} button:enabled`));
  const current = buttons.find((button) => button === document.activeElement);
  cycle(buttons, current, shiftKey ? -1 : 1)?.focus();
}

function nudge({ camera, corrector, cursor, state, tools }: GameController, onScreen: Point): Handler {
  return ({ shiftKey }) => {
    const direction = camera.unturned(onScreen);
    device.value = 'keys';
    focusTable();
    if (corrector.isOn.peek())
      corrector.shift(stepBy(direction, shiftKey), tableShape(state.peek().table).centre);
    else if (!tools.take((each) => each.nudge?.(direction, shiftKey))) cursor.nudge(direction, shiftKey);
  };
}

/** In a correction it goes to each model of a group too, and picks what it comes to. */
function look({ corrector, cursor }: GameController, step: 1 | -1): void {
  if (!corrector.isOn.peek()) {
    cursor.nextOfAll(step);
    return;
  }
  cursor.nextBody(step);
  corrector.pick(cursor.pointer?.on ?? null);
}

function confirm(controller: GameController, event: KeyboardEvent): boolean {
  const { cursor, tool } = controller;
  if (isOnControl(event)) return false;
  if (controller.tools.take((each) => each.confirm?.(event.shiftKey))) return true;
  if (controller.confirmPending()) return true;
  const isAimed = cursor.pointer !== null && (tool.plan.peek() !== undefined || !controller.drafted.peek());
  if (!isAimed) return controller.confirmDraft();
  tool.confirm(event.shiftKey);
  return true;
}

/** The keys that stand in for a pointer. */
export function cursorKeys(controller: GameController): Record<string, Handler> {
  const { cursor, tool, tools, player, judge } = controller;
  // For a spectator, the arrows wind the game instead.
  const arrows =
    player || judge
      ? Object.entries(ARROWS).map(([key, direction]) => [key, nudge(controller, direction)])
      : [];
  const turn = (way: 1 | -1, { shiftKey }: KeyboardEvent): void => {
    if (!tools.take((each) => each.turn?.(way * (shiftKey ? degrees(1) : TURN_STEP))))
      (device.peek() === 'keys' ? cursor : tool).turn(way * TURN_STEP);
  };
  const remove = once(() => tools.take((each) => each.remove?.()));
  return {
    ...Object.fromEntries(arrows),
    n: stepping((step) => {
      if (controller.corrector.isOn.peek()) look(controller, step);
      else if (!tools.take((each) => each.next?.(step))) cursor.nextPiece(step);
    }),
    t: stepping((step) => cursor.nextTarget(step)),
    l: stepping((step) => look(controller, step)),
    b: nextButton,
    r: (event) => turn(1, event),
    q: (event) => turn(-1, event),
    enter: once((event) => confirm(controller, event)),
    ' ': (event) =>
      !isOnControl(event) &&
      (tools.take((each) => each.addCorner?.()) || (tool.held.peek() !== undefined && tool.addCorner())),
    delete: remove,
    backspace: remove,
  };
}
