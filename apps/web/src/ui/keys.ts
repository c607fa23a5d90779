import { isRepeatedKey } from './double-press.ts';

function isWithin({ target }: Event, selector: string): boolean {
  return target instanceof Element && target.closest(selector) !== null;
}

/** Whether Enter and Space are for a button or a link, and not for the table. */
export function isOnControl(event: KeyboardEvent): boolean {
  return isWithin(event, 'button, a, input');
}

export function focusTable(): void {
  document.querySelector<HTMLElement>('.tabletop')?.focus({ preventScroll: true });
}

/** Wraps a command key's handler to ignore a double press, which would answer the next decision too. */
export function once(handler: (event: KeyboardEvent) => unknown): (event: KeyboardEvent) => unknown {
  return (event) => !isRepeatedKey() && handler(event);
}

/**
 * Runs a handler for each key, by its lower-case name; `ctrl+z` also answers to Command. Only the arrows repeat. A
 * handler that returns false leaves the key to the browser. Returns how to stop.
 */
export function onKeys(handlers: Readonly<Record<string, (event: KeyboardEvent) => unknown>>): () => void {
  const listener = (event: KeyboardEvent): void => {
    const isArrow = event.key.startsWith('Arrow');
    const handler = handlers[`${event.ctrlKey || event.metaKey ? 'ctrl+' : ''}${event.key.toLowerCase()}`];
    const isTyping = isWithin(event, 'input:not([type=checkbox]), textarea, select, dialog');
    // A list scrolls by the arrows, and with Alt they go back and forward.
    const isTheBrowsers = isArrow && (event.altKey || isWithin(event, '.tab-panel, .result'));
    if (!handler || isTyping || isTheBrowsers || (event.repeat && !isArrow)) return;
    if (handler(event) !== false) event.preventDefault();
  };
  window.addEventListener('keydown', listener);
  return () => window.removeEventListener('keydown', listener);
}
