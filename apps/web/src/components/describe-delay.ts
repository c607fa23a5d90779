/** "30 s", "5 min". */
export function describeDelay(seconds: number): string {
  return seconds % 60 === 0 ? `${seconds / 60} min` : `${seconds} s`;
}
