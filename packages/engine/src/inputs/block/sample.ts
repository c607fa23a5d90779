import { angleOf } from '@sandtable/geometry';
import type { InputAnswer } from '../../core/command.ts';
import { anyByRule, anyPoint, type Sampling } from '../../core/random.ts';
import { anyLandmarks, nearerOfTwo } from '../place/sample.ts';
import type { ManoeuvreInput, StationInput } from './input.ts';
import { findSteps } from './solve.ts';
import { findStation } from './solve-station.ts';
import { relativeTo } from './steps.ts';

export function sampleStation(input: StationInput, sampling: Sampling): InputAnswer {
  const wanted = { at: anyPoint(sampling), facing: input.facing };
  return { point: findStation(input, wanted, sampling.table.width) ?? wanted.at };
}

export function sampleManoeuvre(input: ManoeuvreInput, sampling: Sampling): InputAnswer {
  const { from } = input;
  const moveModes = anyByRule(input.moveModes, sampling);
  const centres = anyLandmarks(input.landmarks, sampling).map(({ shape }) => shape.centre);
  const goal = nearerOfTwo(centres, from.at, sampling) ?? anyPoint(sampling);
  const facing = moveModes[0]?.travel === 'none' ? from.facing + angleOf(relativeTo(from, goal)) : null;
  return { drill: findSteps({ ...input, moveModes }, goal, facing, 0) ?? [] };
}
