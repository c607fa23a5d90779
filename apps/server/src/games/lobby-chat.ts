// In a lobby, the host has a separate conversation with each would-be guest. Only that of the one who is seated goes on
// into the game.
import type { Refusal, Seat } from '@sandtable/engine';
import { conversationOf, type Match, refuse } from '@sandtable/match';
import { type ChatLine, LIMITS } from '@sandtable/protocol';

/** Makes a line from the game and its chat as they are when its turn comes. */
export type Compose = (match: Match, chat: readonly ChatLine[]) => Omit<ChatLine, 'time'> | Refusal;

const NO_SUCH_CONVERSATION = refuse('That guest is not in this chat');
const CROWDED = refuse('The host is talking to as many people as a lobby allows. You can still join');
const UNANSWERED = refuse(
  `You have sent ${LIMITS.unansweredLines} lines in a row. Wait for the host to answer`,
);

export function linesIn(chat: readonly ChatLine[], conversation: string): ChatLine[] {
  return chat.filter((line) => line.conversation === conversation);
}

/** Whether a new line is a guest's first since the host answered. Only that calls the host, so no stranger can pester them. */
export function opensQuestion({ lobby, play }: Match, chat: readonly ChatLine[], line: ChatLine): boolean {
  const previous = chat.findLast(({ conversation }) => conversation === line.conversation);
  // At a tournament's table, either player may be the one who waits.
  return !play && (line.seat === 1 || lobby.fixture !== undefined) && previous?.seat !== line.seat;
}

/** What the two players go on with, once the guest is seated. */
export function carriedOver({ lobby }: Match, chat: readonly ChatLine[]): ChatLine[] {
  const kept = conversationOf(lobby.chairs[1]);
  return chat.filter(({ conversation = kept }) => conversation === kept);
}

/** In a lobby, a line that names no conversation is for the applicant or, if there is none, for whoever is seated. */
export function fromSeat(seat: Seat, text: string, named: string | undefined): Compose {
  return ({ lobby, play }, chat) => {
    const partner = conversationOf(play ? lobby.chairs[1] : lobby.applicant);
    if (named === undefined || named === partner)
      return { seat, text, conversation: play ? undefined : partner };
    return linesIn(chat, named).length > 0 ? { seat, text, conversation: named } : NO_SUCH_CONVERSATION;
  };
}

/** Between them, the two limits bound what strangers can store without the host's help. */
export function fromGuest(conversation: string, name: string, text: string): Compose {
  return ({ lobby }, chat) => {
    const own = linesIn(chat, conversation);
    const others = new Set(chat.flatMap((line) => line.conversation ?? []));
    const isNewcomer = own.length === 0 && conversation !== conversationOf(lobby.applicant);
    if (isNewcomer && others.size >= LIMITS.conversations) return CROWDED;
    const unanswered = own.length - 1 - own.findLastIndex(({ seat }) => seat === 0);
    return unanswered < LIMITS.unansweredLines ? { seat: 1, text, conversation, name } : UNANSWERED;
  };
}
