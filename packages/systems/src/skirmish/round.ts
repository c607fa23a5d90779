import { count, type PieceId, REFEREE, SEATS, say, update } from '@sandtable/engine';
import { atMoment, atMoments } from '../blocks/loaded.ts';
import { inPlay, piecesOf } from '../common/pieces.ts';
import { hasRule, ruleOf } from '../common/scenario-rules.ts';
import { addFatigue } from './actions/action.ts';
import { spentForGood } from './attack/weapons.ts';
import { announceEdges, scoutingTasks } from './edge.ts';
import { endGame } from './ending.ts';
import { type Step, step } from './flow.ts';
import { leaveTable } from './leave.ts';
import { modelOf } from './pieces.ts';
import { ruleWith } from './special/in-force.ts';
import { beginTurn } from './turn.ts';

export const setUp: Step = step('set-up', (game) => {
  announceEdges(game);
  for (const module of game.modules) module.beforeSetUp?.(game);
  const { state } = game;
  const tasks = game.modules.flatMap((module) => module.setUp ?? []);
  // The roll-off for sides can only be the first of them.
  const sides = tasks.splice(0, Number(hasRule(state, 'roll-off')));
  const placing = tasks.splice(
    0,
    tasks.findIndex((task) => task.step === 'deploy'),
  );
  game.schedule(
    ...atMoment(state, 'before-sides'),
    ...sides,
    ...atMoments(state, 'sides', 'after-sides'),
    ...placing,
    ...atMoment(state, 'before-deployment'),
    ...tasks,
    ...atMoment(state, 'after-deployment'),
    ...scoutingTasks(state),
    beginRound.task(null),
  );
});

const beginRound: Step = step('begin-round', (game) => {
  const round = game.state.round + 1;
  const stage = `Round ${round} of ${game.state.rounds}`;
  game.emit({ rule: 'round', heading: true, round, text: say`Round ${round}` }, { round, stage });
  // A Slow weapon may have fired before the first Round.
  for (const model of round === 1 ? inPlay(game.state).filter(({ spent }) => spent.length > 0) : [])
    game.note(REFEREE, update(model, { spent: spentForGood(model) }));
  // Reserves are included, since they may arrive as the Round starts.
  const tiring = SEATS.flatMap((seat) => piecesOf(game.state, seat)).filter((model) =>
    ruleWith(model, 'roundFatigue'),
  );
  game.schedule(
    ...atMoment(game.state, 'round-start'),
    ...tiring.map(({ id }) => startTired.task({ model: id })),
    beginTurn.task({ seat: game.state.initiative, follows: null }),
    ...atMoment(game.state, 'round-end'),
    endRound.task(null),
  );
});

const startTired: Step<{ model: PieceId }> = step('start-tired', (game, { model: id }) => {
  const model = modelOf(game.state, id);
  const cause = model.at && ruleWith(model, 'roundFatigue');
  if (!cause) return;
  const { rule, name, value } = cause;
  game.emit({ rule, seat: model.seat, text: say`${name}: ${model} takes ${value} Fatigue` });
  addFatigue(game, model, value);
});

const endRound: Step = step('end-round', (game) => {
  for (const module of game.modules) module.onRoundEnd?.(game);
  const survivors = inPlay(game.state);
  game.note(REFEREE, (state) => {
    state.turn = null;
    state.passed = null;
    for (const model of survivors) {
      const rested = modelOf(state, model.id);
      rested.fatigue = 0;
      rested.radX = false;
      if (model.spent.length > 0) rested.spent = spentForGood(model);
    }
  });

  const { round, rounds, retreated, sides } = game.state;
  for (const model of retreated !== null && ruleOf(game.state, 'retreat')?.leaves
    ? inPlay(game.state, retreated)
    : [])
    leaveTable(game, model, 'retreated', { rule: 'retreat' });
  if (retreated !== null)
    endGame(game, `${sides[retreated].name} Retreated, which made Round ${round} the last.`);
  else if (round === rounds) endGame(game, `All ${count(rounds, 'Round')} were played.`);
  else game.schedule(beginRound.task(null));
});
