import { rememberServersName } from '../../storage/name.ts';

/** Shows the page afresh once this browser has no player, and leaves the next person no name. */
export function leavePlayer(): void {
  rememberServersName('');
  location.reload();
}
