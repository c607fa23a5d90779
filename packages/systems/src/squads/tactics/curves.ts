/** A lead as a chance: even at 0, and 85% at 1. It never quite flattens, so a long shot is still worth shortening. */
export function likelihood(lead: number): number {
  return 0.5 + lead / (2 * Math.sqrt(1 + lead * lead));
}

export function squared(value: number): number {
  return value * value;
}
