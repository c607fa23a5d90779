import {
  button,
  type Command,
  type Decision,
  findAvailable,
  type Hint,
  lazyOffers,
  listAvailable,
  opponent,
  type PieceId,
  REFEREE,
  type Seat,
  say,
  type Task,
} from '@sandtable/engine';
import { doNothing, eachFollowedBy, followedBy } from '../common/offers.ts';
import { inPlay } from '../common/pieces.ts';
import { currentTurn } from './actions/action.ts';
import { wearOff } from './chems.ts';
import { type Game, type Offer, type Offers, question, type Situation, type Step, step } from './flow.ts';
import { isExhausted, modelOf } from './pieces.ts';
import { teamworkOffer } from './ploys.ts';
import type { SkirmishState } from './state.ts';
import { turnOffers } from './turn-offers.ts';

/** Turns follow one another until both players have stopped. */
export const beginTurn: Step<{ seat: Seat; follows: PieceId | null }> = step(
  'begin-turn',
  (game, { seat, follows }) => {
    const { turn } = game.state;
    if (turn) for (const module of game.modules) module.onTurnEnd?.(game, turn.seat);
    if (turn) wearOff(game);
    const nothingYet = { model: null, actions: [], weapon: null, charged: [], orders: [], nukaCola: false };
    game.note(REFEREE, { turn: { ...nothingYet, seat, follows } });
    game.schedule(playTurn.task(null));
  },
);

function nextTurn(state: SkirmishState): Task {
  const { seat } = currentTurn(state);
  return beginTurn.task({ seat: state.passed === null ? opponent(seat) : seat, follows: null });
}

function pass(game: Game): void {
  const { seat } = currentTurn(game.state);
  const text = say`${{ side: seat }} Pass, and take the Initiative Token`;
  game.emit({ rule: 'pass', seat, text }, { passed: seat, initiative: seat });
  game.schedule(beginTurn.task({ seat: opponent(seat), follows: null }));
}

/** What a player should know before taking no more Turns, if a model could still act. */
function stoppingWarning(state: SkirmishState): Pick<Offer, 'confirm'> {
  const fresh = inPlay(state, currentTurn(state).seat).filter((model) => !isExhausted(model)).length;
  const isLast = state.round === state.rounds || state.retreated !== null;
  const stake = isLast
    ? 'This is the last Round, so you will have no more Turns this game.'
    : 'You will have no more Turns this Round.';
  return fresh > 0 ? { confirm: `${fresh} of your models can still act. ${stake}` } : {};
}

function finishingOffers({ state, modules }: Situation): Offer[] {
  const { seat, model, actions } = currentTurn(state);
  if (model) {
    const mustAct = { rule: 'turn', text: `${modelOf(state, model).name} must make an Action` };
    const unavailable = actions.length === 0 ? mustAct : undefined;
    const resolve = (game: Game): void => game.schedule(nextTurn(game.state));
    const teamwork = followedBy(teamworkOffer(state), (game) =>
      game.schedule(beginTurn.task({ seat, follows: model })),
    );
    return [
      button('finish', { id: 'end-turn', rule: 'turn', label: 'End Turn', unavailable, resolve }),
      teamwork,
    ];
  }
  const warning = stoppingWarning(state);
  if (state.passed !== null) {
    // Scheduling no further Turn is what ends the Round.
    return [{ ...doNothing('end-round', 'pass', 'End Round'), ...warning }];
  }
  const hint = 'Take no more Turns this Round, and take the Initiative Token for the next.';
  const declared =
    inPlay(state, seat).length > 0 ? modules.flatMap((module) => module.withPass?.(state, seat) ?? []) : [];
  return [
    button('finish', { ...warning, id: 'pass', rule: 'pass', label: 'Pass', hint, resolve: pass }),
    ...declared.map((offer) => followedBy(offer, pass)),
  ];
}

function describeTurn(
  state: SkirmishState,
  offers: Offers,
): Pick<Decision, 'prompt' | 'hint' | 'focus' | 'standing'> {
  const { model, actions, orders, follows } = currentTurn(state);
  const canAct = !!findAvailable(offers, ({ role }) => role === 'action');
  if (!model) {
    if (!canAct)
      return {
        prompt: 'No model can act',
        hint: `Use a Ploy or a Chem, or ${state.passed === null ? 'Pass' : 'end the Round'}.`,
      };
    const prompt = follows ? 'Teamwork: act with another model' : 'Act with a model';
    return {
      prompt,
      hint: ({ Drag, click }) =>
        `${Drag} a model to move it, or ${click} it and then a target. Each has two Actions a Round.`,
    };
  }
  const { name } = modelOf(state, model);
  if (!canAct) {
    const extras = listAvailable(offers).filter(({ role }) => role === 'extra');
    const prompt = `End the Turn, or use ${extras.map(({ label }) => label).join(' or ')}`;
    const hasTeamwork = extras.some(({ rule }) => rule === 'teamwork');
    const hint = `${name} can do no more.${hasTeamwork ? ' Teamwork spends a Ploy Token to act with another model at once.' : ''}`;
    return { prompt, hint, standing: { rule: 'turn', name: 'ending a Turn that has run its course' } };
  }
  if (!findAvailable(offers, ({ role, piece }) => role === 'action' && piece === model)) {
    return {
      prompt: `${name} gives Movement Orders`,
      hint: ({ Drag }) => `${Drag} any marked friend to move it too, for 1 Fatigue.`,
    };
  }
  if (actions.length === 0) return { prompt: `Act with ${name}`, focus: model };
  const prompt = `Make a second Action with ${name}, or end the Turn`;
  const hint: Hint = ({ drag }) =>
    `First, marked friends may follow its Movement Orders: ${drag} them, for 1 Fatigue each.`;
  return { prompt, focus: model, ...(orders.length > 0 && { hint }) };
}

/** A model that has to act can always stand still or, if Engaged, Brawl. */
function turnFallback(offers: readonly Offer[]): Command {
  const available = offers.filter(({ unavailable }) => !unavailable);
  const offer = ['turn', 'pass', 'get-moving', 'brawl'].flatMap((rule) =>
    available.filter((each) => each.rule === rule),
  )[0];
  if (!offer) throw new Error('The Turn has no legal command');
  if (offer.input.kind === 'pick') return { offer: offer.id, target: offer.input.targets[0]?.piece ?? '' };
  return offer.input.kind === 'path' ? { offer: offer.id, route: [] } : { offer: offer.id };
}

/** Ends the Turn even if its model has yet to act. Otherwise the crew Passes, or ends the Round. */
function stopPlaying(game: Game): void {
  if (currentTurn(game.state).model) game.schedule(nextTurn(game.state));
  else if (game.state.passed === null) pass(game);
}

const playTurn: Step = question('play-turn', (situation) => {
  const carryOn = (game: Game): void => game.schedule(playTurn.task(null));
  const offers = [
    eachFollowedBy(turnOffers(situation), carryOn),
    lazyOffers(() => finishingOffers(situation)),
  ];
  const { seat } = currentTurn(situation.state);
  return {
    seat,
    ...describeTurn(situation.state, offers),
    offers,
    guide: (all) => ({ fallback: turnFallback(all) }),
    ifDiceDown: stopPlaying,
  };
});
