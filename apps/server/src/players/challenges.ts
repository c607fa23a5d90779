import type { Refusal } from '@sandtable/engine';
import {
  byChallenge,
  byInvitation,
  type Gate,
  isLive,
  NO_HOST,
  NOT_OPEN,
  postChallenge,
  refuse,
  STARTED,
  withdrawChallenge,
} from '@sandtable/match';
import { type ChallengeList, LIMITS, OPEN_INVITATION } from '@sandtable/protocol';
import type { Kysely } from 'kysely';
import type { Games } from '../games/games.ts';
import type { LiveGame } from '../games/live-game.ts';
import {
  isUnexpired,
  listChallenges,
  renewChallenges,
  reserveChallenge,
  stillPosted,
} from '../storage/challenges.ts';
import type { Tables } from '../storage/tables.ts';

const RENEW_MS = 10_000;

export const CHALLENGES_OFF = refuse('This server has no open challenges. Send an invitation instead');
export const TOO_MANY_CHALLENGES = refuse(
  `You have ${LIMITS.challengesOfAPlayer} open challenges, which is the most. Withdraw one first`,
);
const POSTER_AWAY = refuse(
  'Whoever posted this challenge is not at the table just now. Try again in a moment',
);

function isPosterHere({ view }: LiveGame): boolean {
  return view.seats[0].online;
}

/** Waiting games whose seat anyone may take. A live one is listed only while its game's server keeps renewing it. */
export class Challenges {
  private readonly timer = setInterval(() => void this.renew(), RENEW_MS).unref();

  constructor(
    private readonly db: Kysely<Tables>,
    private readonly games: Games,
    readonly isOn: boolean,
  ) {}

  async list(reader: string | undefined): Promise<ChallengeList> {
    const { db, isOn } = this;
    return { isOn, challenges: isOn ? await listChallenges(db, reader) : [] };
  }

  async post(game: LiveGame, player: string): Promise<Refusal | undefined> {
    if (game.match.lobby.fixture) return NO_HOST;
    if (game.match.play) return STARTED;
    const hasRoom = await reserveChallenge(this.db, game.match.id, player, LIMITS.challengesOfAPlayer);
    return hasRoom ? game.change(postChallenge) : TOO_MANY_CHALLENGES;
  }

  /** Who may come to a lobby with this invitation, which may be the open one. */
  async gateFor(game: LiveGame, invitation: string): Promise<Gate> {
    if (invitation !== OPEN_INVITATION) return byInvitation(invitation);
    return this.isOn && (await isUnexpired(this.db, game.match.id)) ? byChallenge : () => NOT_OPEN;
  }

  /** As `gateFor`, but nobody is seated at a live challenge opposite an empty chair. */
  async seatGateFor(game: LiveGame, invitation: string): Promise<Gate> {
    const gate = await this.gateFor(game, invitation);
    const needsPoster = ({ match }: LiveGame): boolean =>
      invitation === OPEN_INVITATION && isLive(match.lobby);
    return (match, secret) =>
      gate(match, secret) ?? (needsPoster(game) && !isPosterHere(game) ? POSTER_AWAY : undefined);
  }

  stop(): void {
    clearInterval(this.timer);
  }

  /** Renews the challenges that this server holds, and tells their lobbies of any that have left the list for good. */
  private async renew(): Promise<void> {
    const posted = this.games.loaded.filter(({ match }) => match.lobby.challenge);
    if (posted.length === 0) return;
    const idsOf = (games: LiveGame[]): string[] => games.map(({ match }) => match.id);
    try {
      const standing = new Set(this.isOn ? await stillPosted(this.db, idsOf(posted)) : []);
      const isStanding = ({ match }: LiveGame): boolean => standing.has(match.id);
      const attended = posted.filter(
        (game) => isStanding(game) && isLive(game.match.lobby) && isPosterHere(game),
      );
      if (attended.length > 0) await renewChallenges(this.db, idsOf(attended));
      await Promise.all(
        posted.filter((game) => !isStanding(game)).map((game) => game.change(withdrawChallenge)),
      );
    } catch (error) {
      this.games.logger.error({ err: error }, 'Challenges could not be renewed');
    }
  }
}
