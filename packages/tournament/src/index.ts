export { cannotAmend } from './amend.ts';
export { gamesLeft, roundForChallenge } from './campaign.ts';
export { haveMet } from './history.ts';
export { cannotPair, fieldOf, isOver, roundCount } from './progress.ts';
export { stageOf } from './stages.ts';
export { standingsOf } from './standings/index.ts';
export { isWin } from './standings/lines.ts';
export { swapped } from './swap.ts';
export * from './tournament.ts';
