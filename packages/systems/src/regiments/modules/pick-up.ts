import { baseOf, CHOOSE, REFEREE, say } from '@sandtable/engine';
import { gapBetween } from '@sandtable/geometry';
import { feats } from '../../common/feats.ts';
import { enemiesOf, inPlay } from '../../common/pieces.ts';
import type { ParamsOf } from '../files/scenario-rules.ts';
import { type Module, type Offer, question, type Step } from '../flow.ts';
import type { RegimentsState, Token, Unit } from '../state.ts';
import { blockOf, editUnit, looseTokens } from '../units.ts';
import { canCarry, covers, giveToken } from './carrying.ts';

const RULE = 'pick-up';

function mayTake(state: RegimentsState, unit: Unit, token: Token): boolean {
  if (!canCarry(unit) || !covers(unit, baseOf(token).centre) || unit.declined.includes(token.id))
    return false;
  if (enemiesOf(state, unit).some((enemy) => gapBetween(blockOf(enemy), baseOf(token)) < 0)) return false;
  const hasSpentItsMove = state.active === unit.seat && state.phase === 'Move' && unit.order === 'halt';
  return !unit.deployedOnto.includes(token.id) || hasSpentItsMove;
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
    role: 'finish',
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
    focus: unit.id,
    offers: [take, leave],
    fallback: { offer: take.id },
  };
});

export function pickUp({ carryingSpeed }: ParamsOf<typeof RULE>): Module {
  return {
    afterPhase: pickUpStep.task(null),
    speedOf: ({ tokens }) => (tokens.length > 0 ? carryingSpeed : undefined),
  };
}
