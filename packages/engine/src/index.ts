export * from './bots/bot.ts';
export * from './bots/heuristics.ts';
export * from './bots/random-bot.ts';
export * from './bots/tactician.ts';
export * from './core/aids.ts';
export {
  type Command,
  type InputAnswer,
  JUDGE,
  type MoveStep,
  type Option,
  REFEREE,
  type UncheckedCommand,
} from './core/command.ts';
export * from './core/constraint.ts';
export * from './core/dice.ts';
export * from './core/dice-down.ts';
export * from './core/event.ts';
export * from './core/face-down.ts';
export * from './core/forecast.ts';
export * from './core/game.ts';
export * from './core/hint.ts';
export * from './core/luck.ts';
export type * from './core/points.ts';
export * from './core/problem.ts';
export type { Random } from './core/random.ts';
export { perState } from './core/recent.ts';
export * from './core/rulebook.ts';
export * from './core/setup.ts';
export * from './core/state.ts';
export * from './corrections/correction.ts';
export * from './corrections/roll-change.ts';
export * from './corrections/summary.ts';
export { aidsOf, describeAid } from './edits/aid-state.ts';
export * from './edits/apply.ts';
export * from './edits/edit.ts';
export * from './inputs/block/check.ts';
export * from './inputs/block/input.ts';
export * from './inputs/block/solve.ts';
export * from './inputs/block/solve-station.ts';
export * from './inputs/block/steps.ts';
export * from './inputs/choice/input.ts';
export * from './inputs/flip/check.ts';
export * from './inputs/flip/input.ts';
export * from './inputs/flip/solve.ts';
export * from './inputs/formation/check.ts';
export * from './inputs/formation/input.ts';
export * from './inputs/formation/solve.ts';
export * from './inputs/path/check.ts';
export * from './inputs/path/input.ts';
export * from './inputs/path/solve.ts';
export * from './inputs/place/free-ground.ts';
export * from './inputs/place/input.ts';
export * from './inputs/place/nearest.ts';
export * from './inputs/place/packing.ts';
export * from './inputs/place/solve.ts';
export { type Input, targetsOf } from './inputs/registry.ts';
export * from './inputs/snap.ts';
export * from './referee/decision.ts';
export { judge } from './referee/judge.ts';
export * from './referee/offers.ts';
export { button, type Guidance, type Question, type RuleOffer } from './referee/question.ts';
export * from './referee/referee.ts';
export * from './referee/rule-usage.ts';
export * from './referee/rules.ts';
export * from './referee/step.ts';
export * from './system.ts';
