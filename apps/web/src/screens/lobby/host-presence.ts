import type { MatchView } from '@sandtable/protocol';

/** Under a delay, a guest is not told who is connected. */
export function mayHostBeAway({ seats: [host], clockDays, audience }: MatchView): boolean {
  return audience.delaySeconds > 0 ? clockDays > 0 : !host.online;
}
