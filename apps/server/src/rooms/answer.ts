import { opponent, type Refusal, type Seat } from '@sandtable/engine';
import {
  admit,
  answerProposal,
  arrive,
  askRematch,
  choose,
  claim,
  concede,
  edit,
  fastForward,
  newSecret,
  object,
  propose,
  renewInvitation,
  seeNotice,
  undo,
  withdrawNotice,
  withdrawRematch,
} from '@sandtable/match';
import type { Answer, Ask } from '@sandtable/protocol';
import type { Kysely } from 'kysely';
import { invitationLink, type Site } from '../common/links.ts';
import type { LiveGame } from '../games/live-game.ts';
import { fromSeat } from '../games/lobby-chat.ts';
import { metrics } from '../operator/metrics.ts';
import { rematchLists } from '../players/stories/rematch.ts';
import type { Tables } from '../storage/tables.ts';

/** Who is at the other end of a connection. The server works it out; the client cannot claim it. */
export interface SeatIdentity {
  readonly seat: Seat;
  /** The hash of the secret that the connection was opened with. */
  readonly secretHash: string;
  readonly site: Site;
}

/** The judge of a tournament has no seat, and only listens. */
export type Identity = SeatIdentity | { readonly seat: null };

async function renew(game: LiveGame, site: Site): Promise<Answer> {
  const secret = newSecret();
  const refused = await game.change((match) => renewInvitation(match, secret));
  const { id, lobby } = game.match;
  return (
    refused ?? {
      invitation: { link: invitationLink(site, id, secret), serial: lobby.invitation?.serial ?? 0 },
    }
  );
}

/** Undefined means that it was done, and there is no more to say. */
function carryOut(
  game: LiveGame,
  { seat, site }: SeatIdentity,
  ask: Ask,
  db: Kysely<Tables>,
): Promise<Answer | Refusal | undefined> {
  switch (ask.type) {
    case 'command':
      return game.command(seat, ask.revision, ask.command);
    case 'edit':
      return game.change((match, context) => edit(match, seat, ask.edit, context));
    case 'hint':
      return game.bots.hint(seat, ask.revision);
    case 'recap':
      return game.recap(seat, ask.after);
    case 'undo':
      return game.change((match, context) => undo(match, seat, ask.revision, context));
    case 'concede':
      return game.change((match, context) => concede(match, seat, context));
    case 'propose':
      return game.changeWithHistory(seat, (match, context) =>
        propose(match, seat, ask.revision, ask.request, context),
      );
    case 'answer':
      return game.changeWithHistory(seat, (match, context) =>
        answerProposal(match, seat, ask.proposal, ask.agrees, context),
      );
    case 'object':
      return game.changeWithHistory(seat, (match, context) => object(match, seat, ask.undoes, context));
    case 'claim':
      return game.change((match, context) => claim(match, seat, ask.revision, ask.claim, context));
    case 'see-notice':
      return game.change((match, { time }) => ({ match: seeNotice(match, seat, time) }));
    case 'withdraw-notice':
      return game.change((match) => ({ match: withdrawNotice(match, seat) }));
    case 'rematch':
      return rematchLists(db, game).then((lists) =>
        game.change((match, context) =>
          askRematch(match, seat, ask.share ?? '', context, { accepts: ask.accepts, lists }),
        ),
      );
    case 'withdraw-rematch':
      return game.change((match) => withdrawRematch(match, seat));
    case 'fast-forward':
      return game.change((match) => fastForward(match, seat, ask.on));
    case 'choose':
      return game.change((match, context) => choose(match, ask, context));
    case 'admit':
      return game.change((match, context) => admit(match, ask.applicant, ask.agrees, context));
    case 'arrive':
      return game.change((match, context) => {
        const isOpponentConnected = game.view.seats[opponent(seat)].online;
        return arrive(match, { seat, share: ask.share ?? '', isOpponentConnected }, context);
      });
    case 'renew-invitation':
      return renew(game, site);
    case 'chat':
      return game.say(fromSeat(seat, ask.text, ask.conversation));
  }
}

export async function answer(
  game: LiveGame,
  identity: SeatIdentity,
  ask: Ask,
  db: Kysely<Tables>,
): Promise<Answer> {
  const stopTimer = metrics.asks.startTimer({ type: ask.type });
  const reply: Answer = (await carryOut(game, identity, ask, db)) ?? {};
  stopTimer({ outcome: reply.refusal ? 'refused' : 'done' });
  return reply;
}
