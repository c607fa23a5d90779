import type { Offer, Option } from '@sandtable/engine';
import { Check, Plus } from 'lucide';
import type { VNode } from 'preact';
import type { GameController } from '../../../controller/game-controller.ts';
import { actionsOf, type Intent, numberedActions, offerWithOptions } from '../../../controller/offers.ts';
import { gestureOf } from '../../../gestures/index.ts';
import { Button } from '../../../ui/Button.tsx';
import { isCompact, isPhone } from '../../../ui/device.ts';
import { Icon } from '../../../ui/Icon.tsx';
import { focusTable } from '../../../ui/keys.ts';
import { groupByLabel, OfferButton } from './OfferButton.tsx';
import { Reserve } from './Reserve.tsx';

/** How many buttons with words fit in the row of a laptop's screen. */
const ROOM_FOR = 8;

function Toggle({
  controller,
  option,
  index,
}: {
  controller: GameController;
  option: Option;
  index: number;
}): VNode {
  const { selection, pointedOut } = controller;
  const isOn = selection.switchedOn.value.has(option.id);
  const reason = option.unavailable();
  const point = (pieces: string[]) => (): void => {
    pointedOut.value = pieces;
  };
  const toggle = (): void => {
    selection.toggle(option.id);
    // With a target picked, the next Enter is for that.
    if (controller.tool.plan.peek()) focusTable();
  };
  return (
    <span class="offer">
      <button
        type="button"
        class="button toggle"
        aria-label={option.label}
        aria-pressed={isOn}
        aria-disabled={!!reason}
        onClick={() => (reason ? controller.refuse(reason) : toggle())}
        onPointerEnter={point(option.piece ? [option.piece] : [])}
        onPointerLeave={point([])}
      >
        <Icon of={isOn ? Check : Plus} />
        <span>{controller.state.value.pieces[option.piece ?? '']?.name ?? option.label}</span>
      </button>
      <span role="tooltip" class="tip">
        {reason ? (
          <span class="tip-reason">{reason.text}.</span>
        ) : (
          <>
            <b>{option.label}.</b> {option.detail}. <kbd>{index + 1}</kbd>
          </>
        )}
      </span>
    </span>
  );
}

/** With a question to answer, declining stands beside the answers, unless it might have to be scrolled to. */
export function declinesAmongAnswers(offers: readonly Offer[]): boolean {
  return !isCompact.value && offers.some(({ role }) => role === 'answer');
}

export function FinishButtons({
  controller,
  offers,
}: {
  controller: GameController;
  offers: readonly Offer[];
}): VNode {
  const finishes = offers.filter(({ role }) => role === 'finish');
  return (
    <>
      {finishes.map((offer) => (
        <OfferButton key={offer.id} controller={controller} offers={[offer]} shortcut="E" />
      ))}
    </>
  );
}

/** The acting piece's actions. A lone one needs no button, since the table already takes it. */
function actionButtons({ decision, acting }: Intent): Offer[] {
  const actions = actionsOf(decision, acting);
  return actions.length > 1 || actions.some((offer) => offer.needsButton || gestureOf(offer).hasRoute)
    ? actions
    : [];
}

/** A system with many extras folds them away while a piece's actions need the room. */
export function hasExtrasMenu({ skin }: GameController, intent: Intent): boolean {
  return skin.extrasTitle !== undefined && actionButtons(intent).length > 0;
}

/** The bar's second row: the answers, or the acting piece's actions and extras, or else the side's own extras. */
export function OfferRow({ controller, intent }: { controller: GameController; intent: Intent }): VNode {
  const { offers, standing } = intent.decision;
  const { pieces } = controller.state.value;
  const answers = offers.filter(({ role }) => role === 'answer');
  const actions = actionButtons(intent);
  const extras = hasExtrasMenu(controller, intent) ? [] : offers.filter(({ role }) => role === 'extra');
  const reserve = offers
    .filter(({ role, piece }) => role === 'action' && piece && !pieces[piece]?.at)
    .sort((a, b) => Number(!!a.unavailable) - Number(!!b.unavailable));
  const options = offerWithOptions(intent)?.options ?? [];
  const addingDice = options.filter(({ addsNoDice }) => !addsNoDice).length;
  const isCrowded = (isPhone.value && actions.length > 0) || actions.length + options.length > ROOM_FOR;
  // With very many extras, the actions that cannot be taken give up their room.
  const kept = options.length > 5 ? actions.filter(({ unavailable }) => !unavailable) : actions;
  // On a small screen they all do, once a target has been tapped.
  const shown = isCompact.value && options.length > 0 && controller.tool.isPreviewing ? [] : kept;
  const numbered = numberedActions(intent).slice(0, 9);
  const keyFor = (offer: Offer): string => `${numbered.indexOf(offer) + 1 || ''}`;
  return (
    <div class={isCrowded ? 'bar-offers crowded' : 'bar-offers'}>
      {answers.map((offer) => (
        <OfferButton
          key={offer.id}
          controller={controller}
          offers={[offer]}
          primary={answers.length === 1 && !standing}
        />
      ))}
      {(reserve.length > 1 ||
        reserve.some(({ piece = '' }) => pieces[piece]?.seat !== null || pieces[piece].faceDown)) && (
        <Reserve controller={controller} intent={intent} offers={reserve} />
      )}
      {shown.map((offer) => (
        <OfferButton key={offer.id} controller={controller} offers={[offer]} shortcut={keyFor(offer)} />
      ))}
      {declinesAmongAnswers(offers) && <FinishButtons controller={controller} offers={offers} />}
      {groupByLabel(extras).map((group) => (
        <OfferButton key={group[0].id} controller={controller} offers={group} />
      ))}
      {standing && (
        <Button
          look="quiet"
          label="Don’t ask again"
          title="For this game. The menu turns it back on."
          onClick={() => controller.silence(standing)}
        />
      )}
      {addingDice > 0 && (
        <span class="bar-caption muted">{addingDice === options.length ? 'Extra dice' : 'Extras'}</span>
      )}
      {options.length > 0 && (
        <div class="bar-options">
          {options.map((option, index) => (
            <Toggle key={option.id} controller={controller} option={option} index={index} />
          ))}
        </div>
      )}
    </div>
  );
}
