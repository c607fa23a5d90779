import { applyChanges } from '@sandtable/engine';
import type { Audit } from '../../testing/fuzz.ts';
import { aftermath } from './audit-aftermath.ts';
import { arrivals, standing } from './audit-ground.ts';
import { charges, manoeuvres } from './audit-orders.ts';
import { score } from './audit-score.ts';
import { pickUps, tokens } from './audit-tokens.ts';

/** Each event of a command, with the state on either side of it. */
function momentsOf({ before, events }) {
  let now = before;
  return events.map((event) => {
    const was = now;
    now = applyChanges(was, event.changes);
    return { was, event, now };
  });
}

/** Checks a command from the rules sheet, with none of the rules' own code. */
export const audit: Audit = (played) => {
  const moments = momentsOf(played);
  // A side's last charge runs on into the melee, so it is judged as it stood when it came home.
  const isCharge = /^charge(-by-hand)?:/.test(played.offer.id);
  const home = isCharge && {
    ...played,
    after: moments.find(({ now }) => now.pieces[played.offer.piece].charge).now,
  };
  return [
    ...[standing, arrivals, manoeuvres, aftermath, tokens, pickUps, score].flatMap((check) => [
      ...check({ ...played, moments }),
    ]),
    ...(home ? [...charges(home), ...standing(home)] : []),
  ];
};
