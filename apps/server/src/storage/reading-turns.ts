import { turnQueue } from '../common/turns.ts';

/** Reading stored games takes turns with serving live ones, however many are asked for at once. */
export const inReadingTurn = turnQueue();
