export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** By nearest rank. */
export function percentile(values: readonly number[], percent: number): number {
  const value = values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1];
  if (value === undefined) throw new Error('Nothing was measured');
  return value;
}

/** To three significant digits, which is more than a second run would repeat. */
export function rounded(value: number): number {
  return Number(value.toPrecision(3));
}
