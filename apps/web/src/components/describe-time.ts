/** Such as "3 Mar 2026, 18:05", in the reader's time zone. */
export function describeTime(time: number): string {
  return new Date(time).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' });
}
