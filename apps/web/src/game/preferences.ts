import { effect, type Signal, signal } from '@preact/signals';

/** A signal that outlives the page. */
export function kept<T>(key: string, initial: T): Signal<T> {
  const stored = localStorage.getItem(key);
  const value = signal<T>(stored === null ? initial : JSON.parse(stored));
  effect(() => {
    if (value.value !== initial) localStorage.setItem(key, JSON.stringify(value.value));
    else localStorage.removeItem(key);
  });
  return value;
}

export interface StandingQuestion {
  readonly rule: string;
  readonly name: string;
}

/** The standing questions that a player has asked not to be asked. It lasts one game, lest it be forgotten. */
export function silencedQuestions(gameId: string, seat: number | null): Signal<readonly StandingQuestion[]> {
  return kept<readonly StandingQuestion[]>(`sandtable.silenced.${gameId}.${seat}`, []);
}
