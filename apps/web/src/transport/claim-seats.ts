// Makes the seats whose secrets this browser has its player's: those that 0.1.0 left, and those opened by a link.
import { signal } from '@preact/signals';
import { type ClaimStatus, type Claims, LIMITS } from '@sandtable/protocol';
import { type Claim, markShown, unshownClaims } from '../storage/claims.ts';
import { rememberStatus } from '../storage/game-keys.ts';
import { call } from './call.ts';
import { getMe, syncNameAfresh } from './me.ts';

export interface Claimed {
  readonly hasPlayer: boolean;
  /** Some seats are still known only to this browser. They are tried again on the next page. */
  readonly hasFailed: boolean;
}

/** What the server has said on this page, by `keyOf`. */
const answers = signal<ReadonlyMap<string, ClaimStatus>>(new Map());
let claiming: Promise<Claimed> | undefined;

function keyOf({ game, secret }: Claim): string {
  return `${game} ${secret}`;
}

/** Whether the server has said that this seat is not the player's. A component that calls this rerenders on a change. */
export function isKnownUnowned(claim: Claim): boolean {
  return (answers.value.get(keyOf(claim)) ?? 'owned') !== 'owned';
}

function note(claim: Claim, status: ClaimStatus, player: string): void {
  answers.value = new Map(answers.peek()).set(keyOf(claim), status);
  if (status === 'failed') return;
  rememberStatus(claim.game, status === 'missing' ? status : 'found');
  // The server may only have been started on the wrong folder.
  if (status !== 'missing') markShown(claim, player);
}

async function claimAll(): Promise<Claimed> {
  let player = (await getMe())?.id ?? '';
  const unshown = unshownClaims(player).filter((claim) => !answers.peek().has(keyOf(claim)));
  for (let from = 0; from < unshown.length; from += LIMITS.claims) {
    const seats = unshown.slice(from, from + LIMITS.claims);
    const claims = await call<Claims>('me/seats', { seats });
    // A player that has just been made is this browser's only if it has kept the cookie.
    if (claims.player && claims.player !== player) player = (await syncNameAfresh())?.id ?? '';
    const isLost = claims.player !== null && !player;
    for (const [index, claim] of seats.entries())
      note(claim, (!isLost && claims.statuses[index]) || 'failed', player);
    if (isLost) break;
  }
  return { hasPlayer: player !== '', hasFailed: [...answers.peek().values()].includes('failed') };
}

/** Each batch is marked as it is answered, so after an interruption the next call goes on from there. */
export function claimSeats(): Promise<Claimed> {
  claiming ??= claimAll().finally(() => {
    claiming = undefined;
  });
  return claiming;
}
