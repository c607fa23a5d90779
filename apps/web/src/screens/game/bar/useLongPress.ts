import type { RefObject } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';

const LONG_PRESS_MS = 450;

/** What a mouse would be told, were it over the button. */
function explanationOf(button: HTMLElement): string {
  const tip = button.nextElementSibling;
  return tip?.matches('.tip') ? tip.textContent : button.title;
}

/** A finger that rests on a button within the element is told about it, and does not press it. */
export function useLongPress(): [RefObject<HTMLElement | null>, explanation: string] {
  const within = useRef<HTMLElement>(null);
  const [explanation, setExplanation] = useState('');
  useEffect(() => {
    const stopped = new AbortController();
    const options = { capture: true, signal: stopped.signal };
    let timer = 0;
    let isExplaining = false;

    function press({ target, pointerType }: PointerEvent): void {
      isExplaining = false;
      setExplanation('');
      const button = target instanceof Element && target.closest('button');
      if (pointerType !== 'touch' || !button || !within.current?.contains(button)) return;
      timer = window.setTimeout(() => {
        const text = explanationOf(button);
        isExplaining = text !== '';
        setExplanation(text);
      }, LONG_PRESS_MS);
    }

    function swallow(event: Event): void {
      if (!isExplaining) return;
      event.preventDefault();
      event.stopPropagation();
    }

    addEventListener('pointerdown', press, options);
    for (const type of ['pointerup', 'pointercancel'])
      addEventListener(type, () => clearTimeout(timer), options);
    for (const type of ['click', 'contextmenu']) within.current?.addEventListener(type, swallow, options);
    return () => {
      clearTimeout(timer);
      stopped.abort();
    };
  }, []);
  return [within, explanation];
}
