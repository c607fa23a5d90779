// How to do what is being asked, in the words of whatever the player is doing it with.
import type { Offer } from '@sandtable/engine';
import { needsTarget } from '../../tools/draft.ts';
import { planAgainst } from '../../tools/group-grip.ts';
import {
  actionsOf,
  dragOffer,
  hasRoute,
  type Intent,
  legalTargets,
  movesBlock,
  piecesThatCanAct,
} from '../../tools/offers.ts';
import type { Plan, Referee } from '../../tools/plan.ts';
import { everyPiece } from '../../tools/rounds.ts';
import type { Device } from '../device.ts';

interface HowTo {
  /** `attack` is what the move becomes if it is made against an enemy. */
  draft(needsTarget: boolean, attack: string | undefined): string;
  held(offer: Offer, isDragging: boolean): string;
  /** `hint` is the rules' own, which is written for a pointer. */
  choosing(intent: Intent, hint: string): string;
  readonly playHint: string;
}

export function sentences(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(' ');
}

function tapped(text: string): string {
  return text.replace(/\bClick/g, 'Tap').replace(/\bclick/g, 'tap');
}

const MOUSE: HowTo = {
  draft(needsTarget, attack) {
    const orAttack = attack ? `, or click an enemy to ${attack}` : '';
    return `${needsTarget ? 'Click its target' : `Enter confirms${orAttack}`}. Drag a ghost to adjust it.`;
  },
  held(offer, isDragging) {
    if (offer.input.kind === 'manoeuvre')
      return 'R and Q set the way that it will face. Alt stops the snapping. Esc cancels.';
    const stop = offer.input.kind === 'flip' ? 'landing' : 'corner';
    const corners = isDragging ? `Space fixes a ${stop}.` : `Or click its end; Shift-click fixes a ${stop}.`;
    return sentences(offer.hint, hasRoute(offer) && corners, 'Esc cancels.');
  },
  choosing: ({ armed, decision, acting }, hint) =>
    sentences(
      hint,
      actionsOf(decision, acting).some(({ input }) => input.kind === 'station') && 'R and Q turn it.',
      actionsOf(decision, acting).some(({ input }) => input.kind === 'formation' && !input.march) &&
        'Shift-click to adjust its models first.',
      armed.length > 0 && 'Esc cancels.',
    ),
  playHint: 'H plays it, and Esc puts it away',
};

const FINGER: HowTo = {
  draft: (needsTarget, attack) =>
    sentences(
      needsTarget ? 'Tap its target.' : attack && `Confirm, or tap an enemy to ${attack}.`,
      'Drag a ghost to adjust it.',
    ),
  held: (offer, isDragging) =>
    isDragging
      ? 'Lift your finger to move it. A second finger cancels.'
      : sentences(tapped(offer.hint ?? ''), 'Tap the table to try a place.'),
  choosing: (_intent, hint) => tapped(hint),
  playHint: 'Press “Play it” to do so',
};

const KEYS: HowTo = {
  draft: (needsTarget, attack) =>
    sentences(
      needsTarget
        ? 'T picks its target.'
        : `Enter confirms${attack ? `, or T picks an enemy to ${attack}` : ''}.`,
      'The arrows move them all, or one that N has picked.',
    ),
  held: (offer) =>
    sentences(
      'The arrows move it, finely with Shift, and T heads for a piece.',
      movesBlock(offer) && 'R and Q turn it.',
      'Enter confirms, Esc cancels.',
    ),
  choosing(intent, hint) {
    const { acting, decision } = intent;
    const drag = dragOffer(intent, acting ?? '');
    return sentences(
      !/\b(click|drag)/i.test(hint) && hint,
      [...piecesThatCanAct(intent)].some((id) => id !== acting) && 'N picks a piece.',
      drag && !drag.unavailable && 'The arrows move it.',
      legalTargets(intent).size > 0 && 'T picks a target, and Enter takes it.',
      decision.offers.length > 1 && 'B goes to the buttons.',
    );
  },
  playHint: MOUSE.playHint,
};

export const HOW_TO: Readonly<Record<Device, HowTo>> = { mouse: MOUSE, finger: FINGER, keys: KEYS };

/** An attack is suggested only if the move could be one as it lies. */
export function howToDraft(device: Device, referee: Referee, intent: Intent, plan: Plan): string {
  const { draft } = plan;
  const attacks = everyPiece(referee.state).flatMap(
    (piece) => (draft && planAgainst(referee, intent, draft, piece)) ?? [],
  );
  return HOW_TO[device].draft(
    needsTarget(plan),
    attacks.find(({ preview }) => !preview.refusal)?.offer.label,
  );
}

/** A pointer places a piece with one press, and needs only the rules' hint. The keys need their own. */
export function howToSteer(held: Offer, intent: Intent): string {
  return sentences(piecesThatCanAct(intent).size > 1 && 'N picks another.', KEYS.held(held, false));
}
