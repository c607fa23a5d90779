import { useComputed } from '@preact/signals';
import { formatInches } from '@sandtable/geometry';
import type { VNode } from 'preact';
import { measure } from '../../tools/ruler.ts';
import { device } from '../device.ts';
import { soundOn } from '../settings.ts';
import { logLines } from '../side/log-lines.ts';
import type { Sitting } from '../sitting.ts';
import { describeLine, describePiece, describePlace, describePlan } from './describe.ts';

/** Enough for a bot's quick steps to be read out before they are dropped. */
const RECENT_REVISIONS = 6;

function describeCursor(sitting: Sitting): string {
  const { cursor, hand, selection, skin } = sitting;
  const state = sitting.state.value;
  // The button with the focus, or one that waits for its second press, has its odds on a card.
  const isOnButton = sitting.considered.value ?? sitting.pending.value;
  const weighed = device.value === 'keys' && isOnButton && sitting.plan.value;
  if (weighed) return describePlan(state, weighed);
  if (!cursor.pointer) return '';
  const [piece, plan, ruler] = [hand.hovered.value, hand.plan.value, hand.ruler.value];
  const acting = state.pieces[selection.intent.value?.acting ?? ''];
  const opening = sitting.openings.value.get(piece?.id ?? '');
  const place = piece
    ? describePiece(state, piece, acting, [skin.tagOf?.(state, piece), opening && `It ${opening}`])
    : `${describePlace(cursor.pointer.at)}.`;
  if (ruler) return `The ruler reads ${formatInches(measure(state, ruler.from, ruler.to).length)}. ${place}`;
  if (!plan) return place;
  return cursor.pointer.on ? `${place} ${describePlan(state, plan)}` : describePlan(state, plan);
}

/** Tells a screen reader what has just happened, whichever panel is open, and what the keyboard is pointing at. */
export function Announcer({ sitting }: { sitting: Sitting }): VNode {
  const aim = useComputed(() => describeCursor(sitting));
  const news = useComputed(() =>
    logLines(sitting.store.log.value.slice(-RECENT_REVISIONS)).map((line) => (
      <p key={line.key}>{describeLine(sitting.state.peek(), line)}</p>
    )),
  );
  const said = sitting.store.chat.value.findLast(({ seat }) => seat !== sitting.store.seat.value);
  return (
    <div class="visually-hidden">
      <div role="log" aria-label="What has just happened">
        {!sitting.steward.isOn.value && news.value}
      </div>
      <p aria-live="polite">
        {said && <span key={said.time}>{`${sitting.nameOf(said.seat)} says: ${said.text}`}</span>}
      </p>
      <p aria-live="polite" data-says="system">
        {sitting.skin.announce?.(sitting.state.value).map((fact) => (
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
