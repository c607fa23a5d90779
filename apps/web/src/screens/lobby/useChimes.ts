import type { Seat } from '@sandtable/engine';
import { useEffect, useRef } from 'preact/hooks';
import type { GameStore } from '../../transport/store.ts';

/** The table's code is fetched while a lobby waits, so this costs nothing more. */
function withAttention(use: (attention: typeof import('../game/attention.ts')) => void): void {
  import('../game/attention.ts').then(use, () => {});
}

/** Chimes when the other seat speaks, when `caller` is someone new, and when the game begins. */
export function useChimes({ match, chat }: GameStore, other: Seat, caller: unknown): void {
  const heardAt = chat.value.findLast(({ seat }) => seat === other)?.time;
  const last = useRef({ caller, heardAt });
  useEffect(() => {
    const isNews = (caller && caller !== last.current.caller) || heardAt !== last.current.heardAt;
    if (isNews) withAttention(({ chime }) => chime());
    last.current = { caller, heardAt };
  }, [caller, heardAt]);
  useEffect(
    () => () => {
      if (match.peek()?.status === 'playing') withAttention(({ announceGuest }) => announceGuest());
    },
    [],
  );
}
