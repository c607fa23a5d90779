// Putting wounds on a model, and what follows if they are enough to fell it.
import {
  baseOf,
  caption,
  count,
  type PieceId,
  REFEREE,
  type RuleId,
  type Stat,
  say,
  update,
} from '@sandtable/engine';
import { statsFor } from '../../common/stats.ts';
import { type Game, type Step, step } from '../flow.ts';
import { leaveTable } from '../leave.ts';
import { modelOf } from '../pieces.ts';
import { healthOf, ruleWith } from '../special/in-force.ts';
import { statTest } from '../stat-test.ts';
import { MAX_HARM, type Model } from '../state.ts';
import { type TestResult, twoDice } from '../test-dice.ts';
import { bodyOf, stillStanding, type Wounds, withHarm } from './wounds.ts';

export interface Cause {
  readonly rule: RuleId;
  readonly also?: readonly RuleId[];
  readonly detail: string;
  /** A model that falls to it needs no wound roll. */
  readonly putsToSleep?: true;
}

/** Harm that a blast does to friends is counted apart from harm to enemies. */
function statsOf(by: Model, model: Model, injuries: number, harm: number): Stat[] {
  const isDown = model.injuries + injuries >= healthOf(model);
  const dealt: Record<string, number> =
    by.seat === model.seat
      ? { 'Injuries to friends': injuries }
      : { 'Harm dealt': harm, 'Injuries dealt': injuries, 'Enemies downed': Number(isDown) };
  return [...statsFor(by, dealt), ...statsFor(model, { 'Injuries taken': injuries })];
}

export function wound(
  game: Game,
  by: Model | undefined,
  model: Model,
  wounds: Wounds,
  { putsToSleep, ...cause }: Cause,
): void {
  const health = healthOf(model);
  const injuries = Math.min(health, wounds.injuries);
  const done = by ? statsOf(by, model, injuries - model.injuries, wounds.harm - model.harm) : [];
  const change = (more?: Partial<Model>): void =>
    game.emit({ rule: REFEREE, feats: done }, update(model, { harm: wounds.harm, injuries, ...more }));
  if (injuries >= health) {
    change(by && game.state.storyFacts && { felled: { by: by.id, isAsleep: !!putsToSleep } });
    leaveTable(game, model, 'incapacitated', { ...cause, text: say`${model} is Incapacitated` });
    return;
  }
  const gains = [
    ...(injuries > model.injuries ? [count(injuries - model.injuries, 'Injury', 'Injuries')] : []),
    ...(wounds.harm > model.harm ? [`${wounds.harm - model.harm} Harm`] : []),
  ].join(' and ');
  if (!gains) return;
  const show = caption(baseOf(model).centre, gains);
  game.emit({ ...cause, seat: model.seat, text: say`${model} takes ${gains}`, show });
  change();
  const roomy = wounds.harm > Math.max(MAX_HARM, model.harm) && ruleWith(model, 'mostHarm');
  if (roomy) game.emit({ rule: roomy.rule, detail: `${roomy.name}: it holds ${roomy.value} Harm` });
}

/** Harm that never injures. */
export function harm(game: Game, by: Model | undefined, model: Model, amount: number, cause: Cause): void {
  wound(game, by, model, withHarm(model, bodyOf(model), amount), cause);
}

interface Falling {
  readonly target: PieceId;
  readonly attacker: PieceId;
  readonly cause: Cause;
}

/** Wounds from an attack. Returns true if they must wait for the Test of a last stand, against `endurance`. */
export function strike(
  game: Game,
  by: Model,
  model: Model,
  wounds: Wounds,
  cause: Cause,
  endurance: number,
): boolean {
  const perk = wounds.injuries >= healthOf(model) && !model.hasStood && ruleWith(model, 'lastStand');
  if (!perk) {
    wound(game, by, model, wounds, cause);
    return false;
  }
  const report = {
    rule: perk.rule,
    seat: model.seat,
    text: say`${perk.name}: ${model} tests to stay standing`,
    detail: `${cause.detail}. 2 dice on Endurance`,
  };
  const test = {
    ...twoDice(model, endurance),
    model: model.id,
    enough: 1,
    aim: { hits: 1, to: 'pass' },
    report,
  };
  const falling: Falling = { target: model.id, attacker: by.id, cause };
  game.note(REFEREE, update(model, { hasStood: true }));
  game.schedule(statTest(game.state, 'E', { test, next: { step: lastStand.name, args: falling } }));
  return true;
}

export const lastStand: Step<Falling & TestResult> = step('last-stand', (game, { hits, cause, ...ids }) => {
  const [by, model] = [modelOf(game.state, ids.attacker), modelOf(game.state, ids.target)];
  game.emit({ rule: 'test', detail: hits > 0 ? 'Passed' : 'Failed' });
  if (hits > 0)
    wound(game, by, model, stillStanding(model, bodyOf(model)), {
      ...cause,
      detail: 'It stays, at full Harm',
    });
  else wound(game, by, model, { harm: model.harm, injuries: healthOf(model) }, cause);
});
