import { useRef, useState } from 'preact/hooks';
import { type Parser, parse } from '../../storage/parsers.ts';
import { readTab, writeTab } from '../../storage/tab.ts';

export interface Kept<T> {
  readonly value: T | undefined;
  /** Undefined clears it. */
  set(change: (last: T | undefined) => T | undefined): void;
  /** For a page that is about to be left: it goes on showing the value, but the next load will not. */
  forget(): void;
}

/** State that outlasts a reload of this tab. */
export function useKept<T>(name: string, parser: Parser<T>): Kept<T> {
  const key = `sandtable.organiser-${name}`;
  const [value, setValue] = useState(() => parse(readTab(key), parser));
  const latest = useRef(value);
  return {
    value,
    // Written at once, and not in an effect, so that no keystroke is lost to a reload.
    set(change) {
      latest.current = change(latest.current);
      writeTab(key, JSON.stringify(latest.current));
      setValue(latest.current);
    },
    forget: () => writeTab(key, undefined),
  };
}
