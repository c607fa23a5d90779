import type { Refusal } from '@sandtable/engine';
import type { Declined, Lobby, Proposal } from './lobby-state.ts';
import { refuse } from './match.ts';

const WAIT_MS = 2 * 60_000;
/**
 * The most refusals within that wait. It stops a player from pestering with one slightly different correction after
 * another.
 */
const MOST_DECLINED = 3;

const ASKED_ALREADY = refuse('Your opponent has just said no to that. You may ask again after two minutes');
const ASKED_TOO_OFTEN = refuse('Your opponent has said no three times. You may ask again after two minutes');

function termsOf(proposal: Proposal): string {
  const { id: _id, seat: _seat, revision: _revision, time: _time, ...terms } = proposal;
  return JSON.stringify(terms);
}

function recent({ declined = [] }: Lobby, time: number): Declined[] {
  return declined.filter((each) => time < each.time + WAIT_MS);
}

export function withDeclined(lobby: Lobby, proposal: Proposal, time: number): Lobby {
  const { id, seat } = proposal;
  return { ...lobby, declined: [...recent(lobby, time), { id, seat, terms: termsOf(proposal), time }] };
}

/** Why this may not be asked yet, if it may not. */
export function tooSoonToAsk(lobby: Lobby, proposal: Proposal, time: number): Refusal | undefined {
  const own = recent(lobby, time).filter(({ seat }) => seat === proposal.seat);
  if (own.some(({ terms }) => terms === termsOf(proposal))) return ASKED_ALREADY;
  return own.length >= MOST_DECLINED ? ASKED_TOO_OFTEN : undefined;
}
