export function isOutsideWindow({ clientX, clientY }: PointerEvent): boolean {
  return clientX < 0 || clientY < 0 || clientX > innerWidth || clientY > innerHeight;
}

/**
 * Captures the pointer for a drag. If the drag ends in any way but a release inside the window, `onCancel` is called
 * once, before the element's own listeners.
 */
export function captureDrag(element: Element, { pointerId }: PointerEvent, onCancel: () => void): void {
  const ended = new AbortController();
  const { signal } = ended;
  const cancel = (): void => {
    ended.abort();
    if (element.hasPointerCapture(pointerId)) element.releasePointerCapture(pointerId);
    onCancel();
  };
  const on = (
    type: 'pointerup' | 'pointermove' | 'pointercancel' | 'lostpointercapture',
    listener: (event: PointerEvent) => void,
  ): void =>
    addEventListener(type, (event) => event.pointerId === pointerId && listener(event), {
      capture: true,
      signal,
    });

  element.setPointerCapture(pointerId);
  on('pointerup', (event) => (isOutsideWindow(event) ? cancel() : ended.abort()));
  // No button is down, so the release went elsewhere, such as to a system menu.
  on('pointermove', ({ buttons }) => buttons === 0 && cancel());
  on('pointercancel', cancel);
  on('lostpointercapture', cancel);
  addEventListener('blur', cancel, { signal });
}
