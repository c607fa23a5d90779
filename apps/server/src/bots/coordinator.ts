import {
  type Command,
  type FaceDownValues,
  isPaused,
  opponent,
  type Refusal,
  SEATS,
  type Seat,
  type System,
  type UncheckedCommand,
  withValues,
} from '@sandtable/engine';
import {
  awaitedAutomatic,
  type Context,
  effortIn,
  isAutomatic,
  isCurrent,
  lastMove,
  type Match,
  type Outcome,
  type Query,
  type Revision,
  refuse,
  STALE,
  submit,
  TACTICIAN,
} from '@sandtable/match';
import type { BotPool, Purpose } from './pool.ts';

const NO_HINTS = refuse('There are no hints in a game against a person');
const NOT_YOURS = refuse('It is not your decision');
const NO_IDEA = refuse('The bot could not think of anything just now');

export type Decide = (match: Match, context: Context) => Outcome;

export interface Game {
  readonly match: Match;
  change(decide: Decide): Promise<Refusal | undefined>;
  faceDownValues(seat: Seat): FaceDownValues;
  report(error: unknown, message: string): void;
}

/** All that one game asks of the bots: their own commands, hints, and the choices that people hand over. */
export class BotCoordinator {
  private latest:
    | {
        readonly revision: number;
        readonly piece: string | undefined;
        readonly command: Promise<Command | undefined>;
      }
    | undefined;
  /** The offer that the tactician keeps taking for each seat, such as "Place all for me". A restart forgets it. */
  private readonly repeatedOffers: [string?, string?] = [];

  constructor(
    private readonly game: Game,
    private readonly system: System,
    private readonly botPool: BotPool,
  ) {}

  /** The awaited bot's command, if a bot is awaited. */
  async botCommand(): Promise<Command | undefined> {
    const occupant = awaitedAutomatic(this.game.match);
    if (occupant?.kind !== 'bot') return undefined;
    const isAlone = this.game.match.lobby.chairs.every((chair) => isAutomatic(chair.occupant));
    return this.ask(occupant.bot, isAlone ? 'bots-alone' : 'opponent');
  }

  async hint(seat: Seat, revision: number): Promise<{ readonly hint: Command } | Refusal> {
    const { lobby, play } = this.game.match;
    if (!isAutomatic(lobby.chairs[opponent(seat)].occupant)) return NO_HINTS;
    if (!play || !isCurrent(play, revision)) return STALE;
    if (play.state.awaiting?.seat !== seat) return NOT_YOURS;
    const hint = await this.ask(TACTICIAN, 'advice');
    if (this.revision !== lastMove(play).revision) return STALE;
    return hint ? { hint } : NO_IDEA;
  }

  /** Whether an offer hands the choice to the tactician: only this choice, or all such choices from now on. */
  delegation(seat: Seat, revision: number, offerId: string): 'this' | 'all' | undefined {
    const { play } = this.game.match;
    if (!play || !isCurrent(play, revision) || play.state.awaiting?.seat !== seat) return undefined;
    const offer = this.system.rules.offer(play.state, offerId);
    return offer?.unavailable ? undefined : offer?.delegates;
  }

  /** Submits the tactician's choice for a person. If the tactician fails, `given` leaves the choice to the rules. */
  async chooseFor(seat: Seat, revision: number, given: UncheckedCommand): Promise<Refusal | undefined> {
    const repeats = this.delegation(seat, revision, given.offer) === 'all';
    const { offer, target } = given;
    const chosen = await this.ask(TACTICIAN, 'advice', target && !repeats ? { offer, target } : undefined);
    return this.game.change((match, context) => {
      const outcome = submit(match, seat, revision, chosen ?? given, context);
      if (!outcome.refusal) this.repeatedOffers[seat] = chosen && repeats ? given.offer : undefined;
      return outcome;
    });
  }

  stopChoosingFor(seat: Seat): void {
    this.repeatedOffers[seat] = undefined;
  }

  /** After each revision, takes a seat's repeated offer again. An undo or a takeback returns the choice to the person. */
  follow({ action, revision }: Revision): void {
    if (action.kind === 'edit') return;
    if (action.kind === 'undo' || action.kind === 'takeback') this.stopChoosingFor(action.seat);
    else if ('undoes' in action && action.kind === 'ruling')
      for (const seat of SEATS) this.stopChoosingFor(seat);
    const state = this.game.match.play?.state;
    const seat = state && !isPaused(state) ? state.awaiting?.seat : undefined;
    const offer = seat !== undefined && this.repeatedOffers[seat];
    if (!offer) return;
    if (this.delegation(seat, revision, offer)) void this.chooseFor(seat, revision, { offer });
    else this.stopChoosingFor(seat);
  }

  private get revision(): number | undefined {
    const { play } = this.game.match;
    return play ? lastMove(play).revision : undefined;
  }

  /** The bot thinks about each position once, and about one position at a time, however often it is asked. */
  private ask(bot: string, purpose: Purpose, handedOver?: Query['handedOver']): Promise<Command | undefined> {
    const { lobby, play } = this.game.match;
    if (!play) return Promise.resolve(undefined);
    const { revision } = lastMove(play);
    const { awaiting } = play.state;
    const state = withValues(play.state, awaiting ? this.game.faceDownValues(awaiting.seat) : {});
    const piece = handedOver?.target;
    if (this.latest?.revision === revision && this.latest.piece === piece) return this.latest.command;

    const command = Promise.resolve(this.latest?.command)
      .then(() => {
        if (revision !== this.revision) return undefined;
        return this.botPool.think({ bot, effort: effortIn(lobby), state, handedOver }, purpose);
      })
      .catch((error: unknown) => {
        this.game.report(error, 'A bot failed to think');
        if (this.latest?.revision === revision) this.latest = undefined;
        return undefined;
      });
    this.latest = { revision, piece, command };
    return command;
  }
}
