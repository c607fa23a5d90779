import { useWindowEvent } from './useWindowEvent.ts';

/** Has the browser ask before the page is left while some work is only on the screen. Only the first function is kept. */
export function useLeaveWarning(isAtRisk: () => boolean): void {
  useWindowEvent('beforeunload', (event) => isAtRisk() && event.preventDefault());
}
