import type { Command } from '../core/command.ts';
import { DICE_DOWN } from '../core/dice-down.ts';
import type { Game } from '../core/game.ts';
import type { GameState } from '../core/state.ts';
import { CHOOSE } from '../inputs/choice/input.ts';
import type { Decision, Offer } from './decision.ts';
import { findAvailable, findOffer, listOffers, type Offers } from './offers.ts';

/** An offer together with what taking it does. */
export interface RuleOffer<S extends GameState, M> extends Offer {
  resolve(game: Game<S, M>, command: Command): void;
}

/** An offer that needs no input: pressing its button takes it. */
export function button<S extends GameState, M>(
  role: Offer['role'],
  offer: Omit<RuleOffer<S, M>, 'role' | 'input'>,
): RuleOffer<S, M> {
  return { ...offer, role, input: CHOOSE };
}

/** The parts of a decision that only a player needs. */
export type Guidance = Partial<Omit<Decision, 'seat' | 'prompt' | 'pause' | 'offers'>>;

/** A decision as a rule asks it. `fallback` defaults to the first available `choose` offer, preferring the role `finish`. */
export interface Question<S extends GameState, M>
  extends Pick<Decision, 'seat' | 'prompt' | 'pause'>,
    Guidance {
  readonly offers: Offers<RuleOffer<S, M>>;
  /** Gives the guidance that is costly, or that needs every offer. The referee never calls it. */
  guide?(offers: readonly RuleOffer<S, M>[]): Guidance;
  /** What happens in place of an answer, if the seat's dice are down. See `answerPassively` for the default. */
  readonly ifDiceDown?: RuleOffer<S, M>['resolve'] | undefined;
}

function usualFallback(prompt: string, offers: readonly Offer[]): Command {
  const buttons = offers.filter(({ input, unavailable }) => input.kind === 'choose' && !unavailable);
  const offer = buttons.find(({ role }) => role === 'finish') ?? buttons[0];
  if (!offer) throw new Error(`“${prompt}” has no fallback`);
  return { offer: offer.id };
}

/** A question in full, as a player or a bot is asked it. */
export function decisionOf<S extends GameState, M>({
  guide,
  ifDiceDown: _,
  ...question
}: Question<S, M>): Decision {
  const offers = listOffers(question.offers);
  const decision = { ...question, ...guide?.(offers), offers };
  return { ...decision, fallback: decision.fallback ?? usualFallback(question.prompt, offers) };
}

/** The offer to take unasked, when a question leaves no real choice. */
export function onlyChoice<S extends GameState, M>({
  offers,
  pause,
}: Question<S, M>): RuleOffer<S, M> | undefined {
  const first = pause ? undefined : findAvailable(offers);
  return first?.input.kind === 'choose' && !findAvailable(offers, (other) => other !== first)
    ? first
    : undefined;
}

/** Answers for a seat whose dice are down. Unless the question says otherwise, it declines if it may, or else gives the fallback. */
export function answerPassively<S extends GameState, M>(game: Game<S, M>, question: Question<S, M>): void {
  const { offers, ifDiceDown } = question;
  if (ifDiceDown) {
    ifDiceDown(game, { offer: DICE_DOWN });
    return;
  }
  const declining = findAvailable(offers, ({ role, input }) => role === 'finish' && input.kind === 'choose');
  const command = declining ? { offer: declining.id } : decisionOf(question).fallback;
  findOffer(offers, command.offer)?.resolve(game, command);
}
