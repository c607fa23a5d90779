import { randomInt } from 'node:crypto';
import type { Roller } from '@sandtable/systems/files';

/** For rolls outside a game, which are in no record, and so need no seed. */
export const secureDice: Roller = { roll: (sides) => randomInt(1, sides + 1) };
