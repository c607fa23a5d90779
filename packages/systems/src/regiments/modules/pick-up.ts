import {
  baseOf,
  button,
  CHOOSE,
  caption,
  type Mark,
  type PieceId,
  REFEREE,
  type Seat,
  say,
  update,
} from '@sandtable/engine';
import { distanceTo } from '@sandtable/geometry';
import { article } from '../../blocks/table/marker.ts';
import { enemiesOf, inPlay } from '../../common/pieces.ts';
import type { Remarks } from '../../common/score-preview.ts';
import { statsFor } from '../../common/stats.ts';
import { type Implementation, type Offer, question, type Step, step } from '../flow.ts';
import type { RegimentsState, Token, Unit } from '../state.ts';
import { blockOf, looseTokens, unitOf } from '../units.ts';
import { covers, giveToken, hasRoom, tokensUnder } from './carrying.ts';

const RULE = 'pick-up';

/** Why a unit that covers a token may not take it. */
function hindrance(state: RegimentsState, unit: Unit, token: Token): string | undefined {
  if (unit.putDown?.includes(token.id) && state.phase === 'Move')
    return `It cannot take ${token.name} again in this phase`;
  if (!hasRoom(state, unit, token))
    return `It cannot carry ${article(token)}${token.name}, but keeps the enemy from it`;
  const rival = enemiesOf(state, unit).find((enemy) => covers(blockOf(enemy), token));
  if (rival) return `It cannot take ${article(token)}${token.name} while ${rival.name} also stands on it`;
  const hasSpentItsMove = state.active === unit.seat && state.phase === 'Move' && unit.order === 'halt';
  return unit.deployedOnto.includes(token.id) && !hasSpentItsMove
    ? `It must Halt in its first Move to take ${article(token)}${token.name}`
    : undefined;
}

function mayTake(state: RegimentsState, unit: Unit, token: Token): boolean {
  return covers(blockOf(unit), token) && !unit.declined.includes(token.id) && !hindrance(state, unit, token);
}

function foresee(state: RegimentsState, unit: Unit): string[] {
  const notes = tokensUnder(state, unit).map(
    (token) =>
      hindrance(state, unit, token) ?? `It stands on ${article(token)}${token.name}, and may pick it up`,
  );
  return [...new Set(notes)];
}

/** A unit that may not take a token is never asked about it, so the table says why. */
function remarks(state: RegimentsState): Remarks {
  const tokens = looseTokens(state).map((token) => ({
    token,
    units: inPlay(state).filter((unit) => covers(blockOf(unit), token)),
  }));
  const lines = tokens.flatMap(({ token, units }) =>
    units.flatMap((unit) => {
      const why = hindrance(state, unit, token);
      return why ? { seat: null, text: `${unit.name}: ${why}.` } : [];
    }),
  );
  const marks = tokens
    .filter(({ units }) => new Set(units.map(({ seat }) => seat)).size > 1)
    .map(
      ({ token }): Mark => ({
        kind: 'label',
        tone: 'warning',
        at: baseOf(token).centre,
        label: 'Token denied: an enemy is on it',
      }),
    );
  return { lines, marks };
}

/** The questions that have been put off until the end of the next phase. */
type PutOff = readonly { readonly unit: PieceId; readonly token: PieceId }[];

/** Asks about one token after another, until none is left to ask about. */
const pickUpStep: Step<PutOff | null> = question(RULE, ({ state }, putOff) => {
  const open = looseTokens(state)
    .flatMap((token) => inPlay(state).flatMap((unit) => (mayTake(state, unit, token) ? { unit, token } : [])))
    .filter(({ unit, token }) => !putOff?.some((each) => each.unit === unit.id && each.token === token.id));
  // A game stored by 0.1.0 is waiting on the first unit that covers a token's centre, so those are asked first.
  const found =
    open.find(({ unit, token }) => distanceTo(blockOf(unit), baseOf(token).centre) <= 0) ?? open[0];
  if (!found) return null;
  const { unit, token } = found;
  const take: Offer = button('answer', {
    id: 'take',
    rule: RULE,
    label: 'Pick it up',
    resolve(game) {
      giveToken(game, unit, token, {
        rule: RULE,
        text: say`${unit} picks up ${article(token)}${token}`,
        show: caption(baseOf(token).centre, 'Picked up'),
        feats: statsFor(unit, { 'Tokens won': 1 }),
      });
      game.schedule(pickUpStep.task(putOff));
    },
  });
  const later: Offer = button('answer', {
    id: 'later',
    rule: 'halt',
    label: 'Not yet',
    hint: 'You will be asked again at the end of the next phase, if there is one.',
    resolve: (game) =>
      game.schedule(pickUpStep.task([...(putOff ?? []), { unit: unit.id, token: token.id }])),
  });
  const leave: Offer = {
    id: 'leave',
    rule: 'halt',
    // Not the `finish` role: its key has just ended the Move, and one press too many would lose the token.
    role: 'answer',
    label: 'Leave it',
    hint: 'You are asked again if the unit moves, or the game may end. “Pick up token” is on offer in your turns.',
    input: CHOOSE,
    resolve(game) {
      game.note(REFEREE, (draft) => {
        unitOf(draft, unit.id).declined.push(token.id);
      });
      game.schedule(pickUpStep.task(putOff));
    },
  };
  return {
    seat: unit.seat,
    prompt: `${unit.name} is standing on ${article(token)}${token.name}`,
    hint: 'A token scores only while it is carried. If its carrier is routed, the enemy may take it.',
    focus: unit.id,
    offers: [take, later, leave],
    ifDiceDown: leave.resolve,
  };
});

function unitsThatDeclined(state: RegimentsState, seat?: Seat): Unit[] {
  return inPlay(state, seat).filter(({ declined }) => declined.length > 0);
}

/** A token that was left stays on offer, without the question being put at the end of every phase. */
function secondChances(state: RegimentsState, seat: Seat): Offer[] {
  const left = unitsThatDeclined(state, seat).flatMap((unit) =>
    tokensUnder(state, unit).flatMap((token) => (unit.declined.includes(token.id) ? { unit, token } : [])),
  );
  if (left.length === 0) return [];
  const names = new Set(left.map(({ unit, token }) => `${article(token)}${token.name} under ${unit.name}`));
  const offer: Offer = button('extra', {
    id: 'pick-up-again',
    rule: RULE,
    label: 'Pick up token',
    hint: `When this phase ends, you may take ${[...names].join(', and ')}.`,
    resolve(game) {
      for (const { unit, token } of left) {
        const text = say`${unit} may pick up ${article(token)}${token} when this phase ends`;
        game.emit({ rule: RULE, seat, text }, update(unit, { declined: [] }));
      }
    },
  });
  return [offer];
}

/** A player cannot ask for a token in the enemy's turn, so one that was left is offered before it is too late. */
const offerAgainStep: Step = step('offer-tokens-again', (game) => {
  const units = unitsThatDeclined(game.state);
  game.note(REFEREE, (draft) => {
    for (const { id } of units) unitOf(draft, id).declined = [];
  });
  game.schedule(pickUpStep.task(null));
});

export const pickUp: Implementation<'pick-up'> = ({ carryingSpeed }) => ({
  onDeployed(game, unit) {
    const beneath = tokensUnder(game.state, unit);
    if (beneath.length === 0) return;
    game.note(REFEREE, update(unit, { deployedOnto: beneath.map(({ id }) => id) }));
  },
  afterPhase: pickUpStep.task(null),
  lastCall: (state) => (unitsThatDeclined(state).length > 0 ? offerAgainStep.task(null) : undefined),
  extras: secondChances,
  foresee,
  remarks,
  speedOf: ({ tokens }) => (tokens.length > 0 ? carryingSpeed : undefined),
});
