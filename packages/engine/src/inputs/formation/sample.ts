import type { InputAnswer } from '../../core/command.ts';
import type { Sampling } from '../../core/random.ts';
import { anyTarget } from '../choice/sample.ts';
import { anyPathGoal } from '../path/sample.ts';
import { anyGoal } from '../place/sample.ts';
import { answerOf, pathOf } from './check.ts';
import type { FormationInput } from './input.ts';
import { findFormation } from './solve.ts';

export function sampleFormation(input: FormationInput, sampling: Sampling): InputAnswer {
  const lead = Math.floor(sampling.random() * input.members.length);
  const path = pathOf(input, lead);
  const goal = path ? anyPathGoal(path, sampling) : anyGoal(input, sampling);
  const target = anyTarget(input.targets ?? [], sampling);
  return { routes: answerOf(input, findFormation(input, lead, goal)), ...(target && { target }) };
}
