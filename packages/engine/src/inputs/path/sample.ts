import type { Point } from '@sandtable/geometry';
import type { InputAnswer } from '../../core/command.ts';
import { anyOf, type Sampling } from '../../core/random.ts';
import { anyGoal } from '../place/sample.ts';
import { longestAllowance } from './check.ts';
import type { PathInput } from './input.ts';
import { steer } from './solve.ts';

export function anyPathGoal(input: PathInput, sampling: Sampling): Point {
  return anyGoal(input, sampling, { from: input.from, reach: longestAllowance(input).length });
}

export function samplePath(input: PathInput, sampling: Sampling): InputAnswer {
  const allowance = anyOf(input.allowances, sampling.random) ?? input.allowances[0];
  const goal = anyPathGoal(input, sampling);
  return { route: steer({ ...input, allowances: [allowance] }, [], goal, 0).slice(1) };
}
