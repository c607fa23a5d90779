import type { EntryView } from '@sandtable/protocol';
import { useEffect, useRef } from 'preact/hooks';
import { describeCall } from '../../../components/tournament/words.ts';
import { play } from '../../game/sound/synth.ts';

/** Chimes when the player is paired. Returns what the tab's title should say while their game is unfinished. */
export function useCallToTable(entry: EntryView | null | undefined): string | undefined {
  const pairing = entry?.pairing;
  const heard = useRef(pairing?.round);
  useEffect(() => {
    if (pairing && pairing.round !== heard.current) play('wanted');
    heard.current = pairing?.round;
  }, [pairing?.round]);
  return entry ? describeCall(entry) : undefined;
}
