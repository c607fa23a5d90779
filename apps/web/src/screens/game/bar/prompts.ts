import { type GameState, isDiceDown, type Offer } from '@sandtable/engine';
import type { GameController } from '../../../controller/game-controller.ts';
import { actionsOf, dragOffer, type Intent, legalTargets } from '../../../controller/offers.ts';
import type { Plan } from '../../../controller/plan.ts';
import { hintFor, sentences, VERBS } from '../../../gestures/hints.ts';
import { gestureOf } from '../../../gestures/index.ts';
import { device } from '../../../ui/device.ts';
import { describeResult } from '../describe-result.ts';
import { rematchRequest } from '../rematch-request.ts';
import { describeOffer } from './describe-offer.ts';
import { HOW_TO, howToDraft, howToSteer } from './how-to.ts';

interface Prompt {
  readonly prompt: string;
  readonly hint: string | undefined;
}

/** "Hint: Gunner · Open Fire → Raider", and below it the weapon and the extras, or the question that it answers. */
function hintPrompt({ pieces, awaiting }: GameState, { offer, command }: Plan): Prompt {
  const actor = pieces[offer.piece ?? '']?.name;
  const target = pieces[command.target ?? '']?.name;
  const action = actor && actor !== offer.label ? `${actor} · ${offer.label}` : offer.label;
  const extras = offer.options?.filter(({ id }) => command.options?.includes(id)) ?? [];
  const parts = [
    gestureOf(offer).isChoice && awaiting?.prompt,
    offer.detail,
    extras.length > 0 && `With ${extras.map(({ label }) => label).join(' and ')}`,
    HOW_TO[device.value].playHint,
  ];
  return {
    prompt: target ? `Hint: ${action} → ${target}` : `Hint: ${action}`,
    hint: parts.filter(Boolean).join(' · '),
  };
}

/** The prompt while no piece is held. */
function choosingPrompt({ pieces }: GameState, intent: Intent): Prompt {
  const { decision, acting, armed } = intent;
  if (armed[0]) return { prompt: armed[0].label, hint: hintFor(armed[0], device.value) };
  const piece = pieces[acting ?? ''];
  const general = hintFor(decision, device.value);
  if (!piece?.at) return { prompt: decision.prompt, hint: general };
  const drag = dragOffer(intent, piece.id);
  const howTo = sentences(
    drag && !drag.unavailable && hintFor(drag, device.value),
    legalTargets(intent).size > 0 && `${VERBS[device.value].Click} a marked target.`,
  );
  const byButton = actionsOf(decision, acting).filter(
    ({ needsButton, unavailable }) => needsButton && !unavailable,
  );
  const press =
    byButton.length > 0 && `For ${byButton.map(({ label }) => label).join(' or ')}, press its button first.`;
  const usual =
    piece.id === decision.focus
      ? (general ?? howTo)
      : howTo || drag?.unavailable?.text || (!press && general);
  const hint = sentences(press, usual) || undefined;
  const isNamed = decision.prompt.includes(piece.name);
  return { prompt: isNamed ? decision.prompt : `${piece.name} · ${decision.prompt}`, hint };
}

export function ownPrompt(
  { rules, state, tool, drafted, pending, selection, openings }: GameController,
  intent: Intent,
): Prompt {
  const howTo = HOW_TO[device.value];
  const [held, draft, hinted] = [tool.held.value, drafted.value, selection.hint.value];
  const titleOf = ({ piece = '', label }: Offer): string => `${state.value.pieces[piece]?.name} · ${label}`;
  if (tool.isMeasuring.value) return { prompt: 'Measure', hint: howTo.measuring };
  if (pending.value) {
    const { title, effect } = describeOffer(state.value, intent.decision, pending.value, device.value);
    return { prompt: title, hint: sentences(effect, howTo.confirm) };
  }
  if (draft)
    return {
      prompt: titleOf(draft.offer),
      hint: howToDraft(device.value, { rules, state: state.value }, intent, draft),
    };
  if (hinted) return hintPrompt(state.value, hinted);
  if (held && gestureOf(held).steeringHint)
    return { prompt: titleOf(held), hint: howTo.held(held, tool.isDragging) };

  const { prompt, hint: plain } = choosingPrompt(state.value, intent);
  const [opening] = selection.piece.value ? [] : openings.value.values();
  const hint = sentences(plain, opening && `A unit with an arrow ${opening}.`);
  return {
    prompt,
    hint: held && device.value === 'keys' ? howToSteer(held, intent, hint) : howTo.choosing(intent, hint),
  };
}

export function isOutOfTime({ store, state }: GameController): boolean {
  return store.seat.value !== null && isDiceDown(state.value, store.seat.value);
}

export function watchingPrompt(controller: GameController): Prompt {
  const { awaiting, result, clocks, stage, pausedByJudge } = controller.state.value;
  if (pausedByJudge && !result)
    return { prompt: 'The judge has paused the game', hint: 'Nobody can move until the judge resumes it.' };
  if (controller.rules.edit && !result)
    return {
      prompt: awaiting ? `${controller.nameOf(awaiting.seat)}’s turn` : stage,
      hint: clocks?.paused
        ? 'The clocks are paused.'
        : 'An open table: the players move, roll and score by hand.',
    };
  if (!awaiting)
    return {
      prompt: rematchRequest(controller)?.text ?? 'The game is over',
      hint: result
        ? `${describeResult(controller.state.value)}. ${sentences(result.reason, result.amendment)}`
        : undefined,
    };
  if (clocks?.paused)
    return {
      prompt: 'The clocks are paused',
      hint: controller.player
        ? 'To play on, choose “Start the clocks” in the menu.'
        : `Next: ${awaiting.prompt}`,
    };
  const isWaitingOnPerson = !controller.isAlone && awaiting.seat !== controller.store.seat.value;
  if (controller.autoSetup.isOn.value && !isWaitingOnPerson)
    return { prompt: 'Setting up for you…', hint: 'Press the button again to take over.' };
  const { occupant, online } = controller.match.value.seats[awaiting.seat];
  if (occupant === 'table')
    return { prompt: awaiting.prompt, hint: 'The table plays this side, by its script.' };
  const away = occupant === 'human' && !online ? ' (away: the game will keep)' : '';
  const isBot = occupant === 'bot';
  const who =
    isBot && !controller.player
      ? controller.state.value.sides[awaiting.seat].name
      : controller.nameOf(awaiting.seat);
  if (controller.playback?.moment.value) return { prompt: `${who} to decide`, hint: awaiting.prompt };
  return {
    // A bot's name, such as "The tactician", is not a proper noun.
    prompt: `Waiting for ${isBot && controller.player ? who.toLowerCase() : who}${away}`,
    hint: isOutOfTime(controller)
      ? 'You are out of time: dice down. They play on to the end.'
      : `Their decision: ${awaiting.prompt}`,
  };
}
