import {
  button,
  count,
  type Imposed,
  opponent,
  REFEREE,
  type Reason,
  SEATS,
  type Seat,
  say,
} from '@sandtable/engine';
import { atMoment, blocksOf, imposing, settleBlocks } from '../blocks/loaded.ts';
import { D6, hitsIn, judged } from '../common/dice.ts';
import { finish } from '../common/ending.ts';
import { inPlay, piecesOf } from '../common/pieces.ts';
import { rollOff } from '../common/roll-off.ts';
import { faceHeld } from './engaged.ts';
import { meleePhase } from './fighting/melee-phase.ts';
import { nerveAfterShooting, shootPhase } from './fighting/shoot-phase.ts';
import { type Game, type Module, type Offer, question, type Standing, type Step, step } from './flow.ts';
import { movePhase } from './orders/move-phase.ts';
import { beforeOrders } from './orders/upkeep.ts';
import { keepConditions } from './special/acts.ts';
import type { RegimentsState } from './state.ts';
import { unitOf } from './units.ts';

const EXTRA_TURN_ON = 4;

/** Battle Points are a way to score of their own. Any other scenario is scored by its blocks. */
function standingOf(game: Game, imposed?: Imposed): Standing | undefined {
  return game.modules.flatMap((module) => module.standing?.(game.state, imposed) ?? [])[0];
}

/** The Battle Points are those if the game ended now, so the ledger is written afresh. */
export const keepScore: Step = step('keep-score', (game) => {
  game.schedule(...settleBlocks(game.state));
  const ledger = standingOf(game)?.ledger;
  if (!ledger || JSON.stringify(ledger) === JSON.stringify(game.state.ledger)) return;
  game.note(REFEREE, { ledger });
});

export function endGame(game: Game, winner: Imposed, why: Reason): void {
  const standing = standingOf(game, winner);
  if (standing) game.note(REFEREE, { ledger: standing.ledger });
  imposing<RegimentsState, Module>(finish)(game, standing ? standing.winner : winner, why);
}

function endAfterLastTurn(game: Game): void {
  const standing = standingOf(game);
  const why = { rule: 'victory', text: `All ${count(game.state.turn, 'round')} were played.` };
  if (standing) endGame(game, standing.winner, { rule: 'battle-points', text: standing.reason });
  else game.schedule(...[blocksOf(game.state)?.conclude(why) ?? []].flat());
}

export const rollForFirstTurn: Step = step('roll-for-first-turn', (game) =>
  game.schedule(chooseFirst.task({ seat: rollOff(game, D6, 'higher') })),
);

const chooseFirst: Step<{ seat: Seat }> = question('choose-first', (_, { seat }) => {
  const offers = [seat, opponent(seat)].map(
    (first): Offer =>
      button('answer', {
        id: first === seat ? 'first' : 'second',
        rule: 'roll-off',
        label: first === seat ? 'Play first' : 'Play second',
        resolve: (game) => game.schedule(playRound.task({ first })),
      }),
  );
  return {
    seat,
    prompt: 'Choose who plays first',
    hint: 'You won the roll-off. The second player has the last move of the game.',
    offers,
  };
});

const enterPhase: Step<RegimentsState['phase']> = step('enter-phase', (game, phase) => {
  const { turn, turns } = game.state;
  game.note(REFEREE, { phase, stage: `Turn ${turn} of ${Math.max(turn, turns)} · ${phase}` });
  if (phase === 'Move') beforeOrders(game);
});

const playTurn: Step<{ seat: Seat }> = step('play-turn', (game, { seat }) => {
  const { turn } = game.state;
  const text = say`Turn ${turn}: ${{ side: seat }}`;
  game.emit({ rule: 'turns', heading: true, round: turn, text }, { active: seat });
  for (const unit of inPlay(game.state, seat)) keepConditions(game, unit, ({ once }) => !once);
  const afterPhase = [...game.modules.flatMap((module) => module.afterPhase ?? []), keepScore.task(null)];
  game.schedule(
    ...atMoment(game.state, 'turn-start', seat),
    ...[enterPhase.task('Move'), movePhase.task(null), ...afterPhase],
    ...[enterPhase.task('Shoot'), shootPhase.task(null), nerveAfterShooting.task(null), ...afterPhase],
    ...[enterPhase.task('Melee'), meleePhase.task(null), ...afterPhase],
    ...atMoment(game.state, 'turn-end', seat),
    endTurn.task(null),
  );
});

/** Wavering, Disorder and the right to counter-charge all last until the end of the unit's own turn. */
const endTurn: Step = step('end-turn', (game) => {
  const units = inPlay(game.state, game.state.active);
  const parted = SEATS.flatMap((seat) => piecesOf(game.state, seat)).filter(
    (unit) => unit.engaged && !faceHeld(unit, unitOf(game.state, unit.engaged)),
  );
  game.note(REFEREE, (state) => {
    for (const { id, chargedBy, deployedOnto } of units) {
      const unit = Object.assign(unitOf(state, id), {
        order: null,
        hasShot: false,
        wavering: false,
        disordered: false,
      });
      if (chargedBy.length > 0) unit.chargedBy = [];
      if (deployedOnto.length > 0) unit.deployedOnto = [];
      delete unit.putDown;
      delete unit.rolled;
    }
    for (const { id } of parted) delete unitOf(state, id).engaged;
    delete state.doneThisTurn;
  });
  for (const unit of units) keepConditions(game, unit, ({ once }) => !!once);
});

function rollsAnotherTurn(game: Game): boolean {
  const dice = judged(game.roll(1, D6), (face) => face >= EXTRA_TURN_ON);
  const isOn = hitsIn(dice) > 0;
  const roll = { sides: D6, dice, need: `${EXTRA_TURN_ON}+` };
  game.emit({
    rule: 'seventh-turn',
    text: isOn ? say`There is one more turn` : say`There is no further turn`,
    roll,
  });
  return isOn;
}

const playRound: Step<{ first: Seat; isSettled?: true }> = step(
  'play-round',
  (game, { first, isSettled }) => {
    const { turn, turns } = game.state;
    const calls =
      turn < turns || isSettled ? [] : game.modules.flatMap((module) => module.lastCall?.(game.state) ?? []);
    if (calls.length > 0) {
      game.schedule(...calls, keepScore.task(null), playRound.task({ first, isSettled: true }));
      return;
    }
    if (turn > turns || (turn === turns && (game.state.noExtraTurn || !rollsAnotherTurn(game)))) {
      endAfterLastTurn(game);
      return;
    }
    game.note(REFEREE, { turn: turn + 1 });
    if (turn === 0 && game.state.blocks) game.note(REFEREE, { starter: first });
    game.schedule(
      ...atMoment(game.state, 'round-start'),
      playTurn.task({ seat: first }),
      playTurn.task({ seat: opponent(first) }),
      ...atMoment(game.state, 'round-end'),
      playRound.task({ first }),
    );
  },
);
