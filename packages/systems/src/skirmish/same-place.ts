/** Locations are named by hand, so their case does not count. */
export function isSamePlace(a: string | undefined, b: string | undefined): boolean {
  return a?.toLowerCase() === b?.toLowerCase();
}
