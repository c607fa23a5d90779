import { useEffect, useRef } from 'preact/hooks';
import type { GameStore } from '../../transport/store.ts';

/** The table's code is fetched while a lobby waits, so this costs nothing more. */
function withAttention(use: (attention: typeof import('../game/attention.ts')) => void): void {
  import('../game/attention.ts').then(use, () => {});
}

/** Chimes when a guest speaks, applies or sits down. Returns what the tab's title should say, if they are waiting. */
export function useCallToHost({ match, chat }: GameStore): string | undefined {
  const applicant = match.value?.applicant;
  const heard = chat.value.findLast(({ seat }) => seat === 1);
  const last = useRef({ applicant, time: heard?.time });
  useEffect(() => {
    const isNews = (applicant && applicant !== last.current.applicant) || heard?.time !== last.current.time;
    if (isNews) withAttention(({ chime }) => chime());
    last.current = { applicant, time: heard?.time };
  }, [applicant, heard?.time]);
  useEffect(
    () => () => {
      if (match.peek()?.status === 'playing') withAttention(({ announceGuest }) => announceGuest());
    },
    [],
  );

  if (applicant) return '● A guest is waiting';
  return heard && heard === chat.value.at(-1) ? '● A guest has written' : undefined;
}
