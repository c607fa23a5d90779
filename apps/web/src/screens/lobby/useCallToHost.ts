import type { GameStore } from '../../transport/store.ts';
import { useChimes } from './useChimes.ts';

/** Chimes when a guest speaks, applies or sits down. Returns what the tab's title should say, if they are waiting. */
export function useCallToHost(store: GameStore): string | undefined {
  const applicant = store.match.value?.applicant;
  useChimes(store, 1, applicant);
  if (applicant) return '● A guest is waiting';
  return store.chat.value.at(-1)?.seat === 1 ? '● A guest has written' : undefined;
}
