import type { Judgement } from '@sandtable/engine';

export const judgement: Judgement = { breadth: 1, ideas: () => [], isQuiet: () => true, worth: () => 0 };
