import { momentsOf } from '../../blocks/testing/audit/history.ts';
import type { Audit } from '../../testing/fuzz.ts';
import { aftermath, holding, overruns, shotsInMelee } from './audit-aftermath.ts';
import { arrivals, standing } from './audit-ground.ts';
import { charges, manoeuvres, withdrawals } from './audit-orders.ts';
import { score } from './audit-score.ts';
import { spells } from './audit-spells.ts';
import { pickUps, tokens } from './audit-tokens.ts';

import { afterOrders, turnStarts, usesOnce } from './audit-upkeep.ts';

const OF_THE_MOVE = [manoeuvres, withdrawals, turnStarts, afterOrders, usesOnce];
const OF_FIGHTING = [shotsInMelee, spells, aftermath, holding, overruns];

/** Checks a command against the written rules, with none of the rules' own code. */
function problemsIn(played, story, ownChecks): string[] {
  const moments = momentsOf(played);
  // A side's last charge runs on into the melee, so it is judged as it stood when it came home.
  const isCharge = /^charge(-by-hand)?:/.test(played.offer.id);
  const home = isCharge && {
    ...played,
    after: moments.find(({ now }) => now.pieces[played.offer.piece].charge).now,
  };
  return [
    ...[standing, arrivals, ...OF_THE_MOVE, ...OF_FIGHTING, pickUps, ...ownChecks].flatMap((check) => [
      ...check({ ...played, moments, story }),
    ]),
    ...(home ? [...charges(home), ...standing(home)] : []),
  ];
}

/** For Push. */
export const audit: Audit = (played, story) => problemsIn(played, story, [tokens, score]);

/** What holds in every scenario. */
export const coreAudit: Audit = (played, story) => problemsIn(played, story, []);
