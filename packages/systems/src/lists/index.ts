// Army lists from other programs, read and made into forces. A browser fetches this only to import one.
export { importList, refusalFor, targetsFor } from './convert.ts';
export type { Answers, Question } from './converted.ts';
export { LIST_LIMITS, LIST_TOO_LARGE } from './limits.ts';
export type { ArmyList, BaseSize, ListUnit, Remark } from './list.ts';
export { BASE_SIDES, baseText } from './open/force.ts';
export { readList } from './read/index.ts';
export { isSandtableFile } from './read/sniff.ts';
export { summaryOf } from './summary.ts';
