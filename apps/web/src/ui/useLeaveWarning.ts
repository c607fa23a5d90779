import { useWindowEvent } from './useWindowEvent.ts';

/** Asks for confirmation before leaving the page with unsaved work. Only the first render's `isAtRisk` is used. */
export function useLeaveWarning(isAtRisk: () => boolean): void {
  useWindowEvent('beforeunload', (event) => isAtRisk() && event.preventDefault());
}
