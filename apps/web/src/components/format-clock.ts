const HOUR_MS = 60 * 60_000;

/** "12:05". It rounds up, so that 0:00 is only ever out of time. */
export function formatClock(milliseconds: number): string {
  const seconds = Math.ceil(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, '0')}`;
}

/** "2d 5h" or "5h 12m", and as any clock in the last hour. */
export function formatDays(milliseconds: number): string {
  if (milliseconds < HOUR_MS) return formatClock(milliseconds);
  const minutes = Math.ceil(milliseconds / 60_000);
  const hours = Math.floor(minutes / 60);
  return hours < 24 ? `${hours}h ${minutes % 60}m` : `${Math.floor(hours / 24)}d ${hours % 24}h`;
}
