import { useEffect } from 'preact/hooks';

/** Has the browser ask before the page is left while some work is only on the screen. Only the first function is kept. */
export function useLeaveWarning(isAtRisk: () => boolean): void {
  useEffect(() => {
    const warn = (event: Event): void => {
      if (isAtRisk()) event.preventDefault();
    };
    addEventListener('beforeunload', warn);
    return () => removeEventListener('beforeunload', warn);
  }, []);
}
