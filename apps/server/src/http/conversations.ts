import type { Refusal } from '@sandtable/engine';
import { conversationFor, conversationOf, hashSecret, type Match } from '@sandtable/match';
import type { Conversation } from '@sandtable/protocol';
import { conversationBody } from '@sandtable/protocol/requests';
import { Router } from 'express';
import type { Games } from '../games/games.ts';
import { fromGuest, linesIn } from '../games/lobby-chat.ts';
import type { Guards } from '../limits/guards.ts';
import type { Challenges } from '../players/challenges.ts';
import { errorFor, gameAt, refusalToJoin } from './games.ts';

/** A would-be guest's side of the lobby's chat. They have no seat, and so no place in the room. */
export function conversationRoutes(games: Games, challenges: Challenges, guards: Guards): Router {
  return Router().post('/games/:id/conversation', guards.lineRate, async (request, response) => {
    const { invitation, secret, name = '', text } = conversationBody.parse(request.body);
    const game = await gameAt(games, String(request.params.id));
    const gate = await challenges.gateFor(game, invitation);
    // An applicant's other devices have secrets of their own.
    const conversation = conversationFor((await game.accessBy(secret))?.originalHash ?? hashSecret(secret));
    const barring = (match: Match): Refusal | undefined =>
      conversation === conversationOf(match.lobby.applicant) ? undefined : gate(match);
    if (text !== undefined) {
      const compose = fromGuest(conversation, name, text);
      const refused = await game.say((match, chat) => barring(match) ?? compose(match, chat));
      if (refused) throw errorFor(refusalToJoin(game, refused));
    }
    response.json({
      lines: barring(game.match) ? [] : linesIn(game.chat, conversation),
    } satisfies Conversation);
  });
}
