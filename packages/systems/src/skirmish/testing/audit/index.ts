import type { Audit } from '../../../testing/fuzz.ts';
import { conditions, scoring, stashes } from './books.ts';
import { moves, setUp, standing, tokens } from './ground.ts';
import { perks } from './perks.ts';
import { scouting } from './scouting.ts';

const CORE = [standing, moves, tokens, conditions, stashes, perks, scouting];

/** Checks a command of Cattle Drive or Trapped! from the texts, with none of the rules' own code. */
export const audit: Audit = (played, story) =>
  [...CORE, setUp, scoring].flatMap((check) => [...check(played, story)]);

/** What holds in every scenario. */
export const coreAudit: Audit = (played, story) => CORE.flatMap((check) => [...check(played, story)]);
