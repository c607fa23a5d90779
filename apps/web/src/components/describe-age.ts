const UNITS: readonly [Intl.RelativeTimeFormatUnit, number][] = [
  ['day', 24 * 60 * 60_000],
  ['hour', 60 * 60_000],
  ['minute', 60_000],
];
const DATED_AFTER_MS = 30 * 24 * 60 * 60_000;

/** Such as "3 hours ago", or the date for something long past. */
export function describeAge(time: number, now = Date.now()): string {
  const age = now - time;
  if (age >= DATED_AFTER_MS) return new Date(time).toLocaleDateString('en-GB', { dateStyle: 'medium' });
  const [unit, length] = UNITS.find(([, each]) => age >= each) ?? [];
  return unit && length
    ? new Intl.RelativeTimeFormat('en-GB').format(-Math.floor(age / length), unit)
    : 'just now';
}
