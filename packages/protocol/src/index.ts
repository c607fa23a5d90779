export * from './audience.ts';
export * from './challenges.ts';
export * from './heartbeat.ts';
export * from './http.ts';
export * from './lessons.ts';
export * from './library.ts';
export * from './limits.ts';
export * from './log.ts';
export * from './messages.ts';
export type * from './own-games.ts';
export * from './packing.ts';
export * from './players.ts';
export * from './push.ts';
// Types only: the browser has no need of the validators, nor of their library.
export type * from './requests.ts';
export * from './stories.ts';
export * from './tournaments.ts';
export * from './views.ts';
export * from './waiting.ts';
