import { useComputed } from '@preact/signals';
import { formatLength } from '@sandtable/geometry';
import type { VNode } from 'preact';
import type { GameController } from '../../../controller/game-controller.ts';
import { measure } from '../../../controller/ruler.ts';
import { soundOn } from '../../../storage/settings.ts';
import { device } from '../../../ui/device.ts';
import { logLines } from '../side/log-lines.ts';
import { describeLine, describePiece, describePlace, describePlan } from './describe.ts';

/** Enough for a bot's quick steps to be read out before they are dropped. */
const RECENT_REVISIONS = 6;

function describeCursor(controller: GameController): string {
  const { cursor, tool, selection, skin } = controller;
  const state = controller.state.value;
  // The button with the focus, or one that waits for its second press, has its odds on a card.
  const isOnButton = controller.considered.value ?? controller.pending.value;
  const underConsideration = device.value === 'keys' && isOnButton && controller.plan.value;
  if (underConsideration) return describePlan(state, underConsideration);
  if (!cursor.pointer) return '';
  const [piece, plan, ruler] = [tool.hovered.value, tool.plan.value, tool.ruler.value];
  const acting = state.pieces[selection.intent.value?.acting ?? ''];
  const opening = controller.openings.value.get(piece?.id ?? '');
  const place = piece
    ? describePiece(state, piece, acting, [skin.tagOf?.(state, piece), opening && `It ${opening}`])
    : `${describePlace(state, cursor.pointer.at)}.`;
  if (ruler)
    return `The ruler reads ${formatLength(measure(state, ruler.from, ruler.to).length, state.measure)}. ${place}`;
  if (!plan) return place;
  return cursor.pointer.on ? `${place} ${describePlan(state, plan)}` : describePlan(state, plan);
}

/** Tells a screen reader what has just happened, whichever panel is open, and what the keyboard is pointing at. */
export function Announcer({ controller }: { controller: GameController }): VNode {
  const aim = useComputed(() => describeCursor(controller));
  const news = useComputed(() =>
    logLines(controller.confirmed.log.value.slice(-RECENT_REVISIONS)).map((line) => (
      <p key={line.key}>{describeLine(controller.state.peek(), line)}</p>
    )),
  );
  const said = controller.store.chat.value.findLast(({ seat }) => seat !== controller.store.seat.value);
  return (
    <div class="visually-hidden">
      <div role="log" aria-label="What has just happened">
        {!controller.autoSetup.isOn.value && news.value}
      </div>
      <p aria-live="polite">
        {said && <span key={said.time}>{`${controller.nameOf(said.seat)} says: ${said.text}`}</span>}
      </p>
      <p aria-live="polite" data-says="system">
        {controller.skin.announce?.(controller.state.value).map((fact) => (
          <span key={fact}>{fact} </span>
        ))}
      </p>
      <p aria-live="polite" data-says="sound">
        {soundOn.value ? 'Sound is on' : 'Sound is off'}
      </p>
      <p aria-live="polite" data-says="cursor">
        {aim}
      </p>
    </div>
  );
}
