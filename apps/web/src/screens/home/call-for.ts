import type { OwnGame, Question } from '@sandtable/protocol';
import { gameKey } from '../../storage/game-keys.ts';
import { readLocal, writeLocal } from '../../storage/local.ts';

const QUESTIONS: Record<Question['kind'], string> = {
  applicant: 'A guest is waiting',
  proposal: 'A request for you',
  rematch: 'Rematch offered',
};

function ignoredOfferKey(id: string): string {
  return `${gameKey('silenced', id)}.rematch`;
}

/** Takes an offer of a rematch off this browser's lists. It can still be accepted at the table. */
export function ignoreRematch({ id, question }: OwnGame): void {
  if (question?.kind === 'rematch') writeLocal(ignoredOfferKey(id), question.offer);
}

/** What a game wants of the player, if anything. */
export function callFor({ id, status, seats, question, yourTurn, fixture }: OwnGame): string | undefined {
  if (fixture && status === 'waiting' && seats.some((seat) => !fixture.arrived[seat]))
    return 'Your table is ready';
  if (question?.kind === 'rematch' && question.offer === readLocal(ignoredOfferKey(id))) return undefined;
  if (question) return QUESTIONS[question.kind];
  return yourTurn ? 'Your move' : undefined;
}

/** The games that are not done with. Those that want something of the player come first. */
export function stillOpen(games: readonly OwnGame[]): OwnGame[] {
  return [...games.filter(callFor), ...games.filter((game) => game.status !== 'finished' && !callFor(game))];
}
