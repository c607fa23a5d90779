const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

/** Whether things should jump rather than move: by the system's setting, or by the menu's. */
export function isStill(): boolean {
  return reducedMotion.matches || document.documentElement.classList.contains('still');
}

export function setStill(still: boolean): void {
  document.documentElement.classList.toggle('still', still);
}
