import { useSignal } from '@preact/signals';
import type { Offer } from '@sandtable/engine';
import { ChevronUp } from 'lucide';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { GameController } from '../../../controller/game-controller.ts';
import { Icon } from '../../../ui/Icon.tsx';
import { focusTable } from '../../../ui/keys.ts';
import { groupByLabel, OfferButton } from './OfferButton.tsx';

/** The offers that spend something, folded away. A press anywhere else shuts it, as does Escape. */
export function ExtrasMenu({
  controller,
  extras,
}: {
  controller: GameController;
  extras: readonly Offer[];
}): VNode {
  const isOpen = useSignal(false);
  const toggle = (): void => {
    isOpen.value = !isOpen.value;
  };
  useEffect(() => {
    const stopped = new AbortController();
    const shut = (event: PointerEvent | KeyboardEvent): void => {
      const isWithin = event.target instanceof Element && event.target.closest('.bar-menu');
      if ('key' in event ? event.key !== 'Escape' : isWithin) return;
      isOpen.value = false;
      if (isWithin) focusTable();
    };
    for (const type of ['pointerdown', 'keydown'] as const)
      addEventListener(type, shut, { signal: stopped.signal });
    return () => stopped.abort();
  }, []);
  return (
    // A press on any of its buttons bubbles here, and opens or shuts the menu.
    // biome-ignore lint/a11y: the buttons inside take the keyboard, and their clicks bubble
    <div class="bar-menu" onClick={toggle}>
      <button type="button" class="button" aria-expanded={isOpen.value}>
        {controller.skin.extrasTitle}
        <Icon of={ChevronUp} />
      </button>
      {isOpen.value && (
        <div class="bar-menu-items">
          {groupByLabel(extras).map((group) => (
            <OfferButton key={group[0].id} controller={controller} offers={group} />
          ))}
        </div>
      )}
    </div>
  );
}
