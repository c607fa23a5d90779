import type { Passage, RuleEntry, RuleId } from '@sandtable/engine';

export function ruling(text: string): Passage {
  return { origin: 'ruling', text };
}

export function house(text: string): Passage {
  return { origin: 'house', text };
}

export interface Line {
  readonly line: string;
}

/** The tip that a newcomer is shown, for an entry whose first sentence is not clear alone. */
export function inShort(line: string): Line {
  return { line };
}

/** A text that is a plain string comes from the published scenario or game, and is not a ruling or a house rule. */
export function entry(id: RuleId, name: string, ...texts: (string | Passage | Line)[]): RuleEntry {
  const parts = texts.map((text): Passage | Line =>
    typeof text === 'string' ? { origin: 'source', text } : text,
  );
  return {
    id,
    name,
    passages: parts.filter((part) => 'text' in part),
    ...parts.find((part) => 'line' in part),
  };
}

export function goal(...args: Parameters<typeof entry>): RuleEntry {
  return { ...entry(...args), goal: true };
}

export function prohibition(...args: Parameters<typeof entry>): RuleEntry {
  return { ...entry(...args), prohibition: true };
}

export function convention(...args: Parameters<typeof entry>): RuleEntry {
  return { ...entry(...args), convention: true };
}
