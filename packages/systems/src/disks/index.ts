export * from './cards.ts';
export * from './chart.ts';
export * from './deeds.ts';
export * from './outfit.ts';
export * from './state.ts';
export { deedOf } from './town.ts';
export { vitalityLeft } from './units.ts';
