import { useEffect } from 'preact/hooks';

/** Listens while the component is mounted. Only the listener of the first render is used. */
export function useWindowEvent(type: keyof WindowEventMap, listener: (event: Event) => void): void {
  useEffect(() => {
    addEventListener(type, listener);
    return () => removeEventListener(type, listener);
  }, []);
}
