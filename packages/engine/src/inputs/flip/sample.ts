import type { InputAnswer } from '../../core/command.ts';
import type { Sampling } from '../../core/random.ts';
import { anyGoal } from '../place/sample.ts';
import type { FlipInput } from './input.ts';
import { findFlips } from './solve.ts';

export function sampleFlip(input: FlipInput, sampling: Sampling): InputAnswer {
  const goal = anyGoal(input, sampling, { from: input.from, reach: 2 * input.radius * input.limit.flips });
  return { route: findFlips(input, goal)?.slice(1) ?? [] };
}
