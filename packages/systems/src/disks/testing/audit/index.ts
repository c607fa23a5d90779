import { applyChanges } from '@sandtable/engine';
import type { Audit } from '../../../testing/fuzz.ts';
import { control, delivery, garrison, markers, scoring, spending, standOff } from './books.ts';
import { arrivals, moves, standing } from './ground.ts';
import { boots, cards, fates, shots, wounds } from './units.ts';

/** Each event of a command, with the state on either side of it. One command can span several phases. */
export function momentsOf({ before, events }) {
  let now = before;
  return events.map((event) => {
    const was = now;
    now = applyChanges(was, event.changes);
    return { was, event, now };
  });
}

export function problemsIn(played): string[] {
  const ofTheWhole = [standing, cards, wounds, spending, garrison, delivery, scoring];
  const ofEachMoment = [moves, arrivals, fates, boots, shots, control, markers, standOff];
  return [
    ...ofTheWhole.flatMap((check) => [...check(played)]),
    ...played.moments.flatMap((moment) => ofEachMoment.flatMap((check) => [...check(moment, played)])),
  ];
}

/** Checks a command of either scenario from the texts, with none of the rules' own code. */
export const audit: Audit = (played) => problemsIn({ ...played, moments: momentsOf(played) });
