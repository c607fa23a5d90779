import type { GameEvent } from '@sandtable/engine';

/** The paths, in an event or in the state, that hold words for people. */
const WORDING = [
  /^event\.(text|detail|roll\.need|show\.text|exit\.fate|feats\.\d+\.name)$/,
  /^state\.(stage|awaiting\.prompt|ledger\.\d+\.text|result\.reason|result\.rewards\.\d+\.text)$/,
  // A task may carry the report that it will emit.
  /^state\.agenda\..*\.(text|detail)$/,
];

function isWording(path: string): boolean {
  return WORDING.some((pattern) => pattern.test(path));
}

function strip(value: unknown, path: string): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map((item, index) => strip(item, `${path}.${index}`));
  const kept = Object.entries(value).filter(([key]) => !isWording(`${path}.${key}`));
  return Object.fromEntries(kept.map(([key, item]) => [key, strip(item, `${path}.${key}`)]));
}

/** An event less its wording: the rules it cites, its dice, what the table shows, and its changes to the state. */
export function withoutWording({ changes, ...report }: GameEvent): unknown {
  const kept = changes.flatMap((change) => {
    const path = ['state', ...change.path].join('.');
    return isWording(path) ? [] : { ...change, value: strip(change.value, path) };
  });
  return [strip(report, 'event'), kept];
}
