import { useState } from 'preact/hooks';
import { useWindowEvent } from '../ui/useWindowEvent.ts';

/** A bare `#name` would resolve against the page's <base>, which is the front page. */
export function fragmentUrl(name: string): string {
  return `${location.pathname}${location.search}#${name}`;
}

/** What follows the `#` of the address. */
export function useFragment(): string {
  const [fragment, setFragment] = useState(location.hash.slice(1));
  useWindowEvent('hashchange', () => setFragment(location.hash.slice(1)));
  return fragment;
}
