export function isOutsideWindow({ clientX, clientY }: PointerEvent): boolean {
  return clientX < 0 || clientY < 0 || clientX > innerWidth || clientY > innerHeight;
}

/**
 * Captures the pointer of a press. Unless that is then released inside the window, `onCancel` is called once, and
 * before any listener of the element's own.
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
  // The release went to something else, such as a menu of the system's.
  on('pointermove', ({ buttons }) => buttons === 0 && cancel());
  on('pointercancel', cancel);
  on('lostpointercapture', cancel);
  addEventListener('blur', cancel, { signal });
}
