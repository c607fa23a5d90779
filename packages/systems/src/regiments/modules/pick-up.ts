import { baseOf, CHOOSE, REFEREE, say } from '@sandtable/engine';
import { gapBetween } from '@sandtable/geometry';
import { feats } from '../../common/feats.ts';
import { enemiesOf, inPlay } from '../../common/pieces.ts';
import type { ParamsOf } from '../files/scenario-rules.ts';
import { type Module, type Offer, question, type Step } from '../flow.ts';
import type { RegimentsState, Token, Unit } from '../state.ts';
import { blockOf, editUnit, looseTokens } from '../units.ts';
import { canCarry, covers, giveToken, tokensUnder } from './carrying.ts';

const RULE = 'pick-up';

/** Why a unit that covers a token may not take it. */
function hindrance(state: RegimentsState, unit: Unit, token: Token): string | undefined {
  if (!canCarry(unit)) return `It cannot carry the ${token.name}, but keeps the enemy from it`;
  const rival = enemiesOf(state, unit).find((enemy) => gapBetween(blockOf(enemy), baseOf(token)) < 0);
  if (rival) return `${rival.name} keeps it from the ${token.name}`;
  const hasSpentItsMove = state.active === unit.seat && state.phase === 'Move' && unit.order === 'halt';
  return unit.deployedOnto.includes(token.id) && !hasSpentItsMove
    ? `It must Halt in its first Move to take the ${token.name}`
    : undefined;
}

function mayTake(state: RegimentsState, unit: Unit, token: Token): boolean {
  return (
    covers(unit, baseOf(token).centre) && !unit.declined.includes(token.id) && !hindrance(state, unit, token)
  );
}

function foresee(state: RegimentsState, unit: Unit): string[] {
  const notes = tokensUnder(state, unit).map(
    (token) => hindrance(state, unit, token) ?? `It stands on the ${token.name}, and may pick it up`,
  );
  return [...new Set(notes)];
}

/** Asks about one token after another, until none is left to ask about. */
export const pickUpStep: Step = question(RULE, ({ state }) => {
  const [found] = looseTokens(state).flatMap((token) =>
    inPlay(state).flatMap((unit) => (mayTake(state, unit, token) ? { unit, token } : [])),
  );
  if (!found) return null;
  const { unit, token } = found;
  const take: Offer = {
    id: 'take',
    rule: RULE,
    role: 'answer',
    label: 'Pick it up',
    input: CHOOSE,
    resolve(game) {
      const show = { kind: 'caption', at: baseOf(token).centre, text: 'Picked up' } as const;
      giveToken(game, unit, token, {
        rule: RULE,
        text: say`${unit} picks up the ${token}`,
        show,
        feats: feats(unit, { 'Tokens won': 1 }),
      });
      game.schedule(pickUpStep.task(null));
    },
  };
  const leave: Offer = {
    id: 'leave',
    rule: 'halt',
    // Not a finish: its key has just ended the Move, and one press too many would cost the token.
    role: 'answer',
    label: 'Leave it',
    hint: 'You will not be asked again until the unit has moved.',
    input: CHOOSE,
    resolve(game) {
      game.note(REFEREE, (draft) => {
        editUnit(draft, unit.id).declined.push(token.id);
      });
      game.schedule(pickUpStep.task(null));
    },
  };
  return {
    seat: unit.seat,
    prompt: `${unit.name} is standing on the ${token.name}`,
    hint: 'A token scores only while it is carried. If its carrier is routed, the enemy may take it.',
    focus: unit.id,
    offers: [take, leave],
    fallback: { offer: take.id },
  };
});

export function pickUp({ carryingSpeed }: ParamsOf<typeof RULE>): Module {
  return {
    afterPhase: pickUpStep.task(null),
    foresee,
    speedOf: ({ tokens }) => (tokens.length > 0 ? carryingSpeed : undefined),
  };
}
