import { useEffect } from 'preact/hooks';
import { useFragment } from '../../components/useFragment.ts';

/** The id that the address names. The rules arrive too late for the browser's own scrolling and `:target`. */
export function useTarget(): string {
  useEffect(() => void document.getElementById(location.hash.slice(1))?.scrollIntoView(), []);
  return useFragment();
}
