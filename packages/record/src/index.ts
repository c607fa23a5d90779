export * from './dice.ts';
export * from './record.ts';
export * from './verify.ts';
