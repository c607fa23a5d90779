export { arcMarks } from './arcs.ts';
export * from './army.ts';
export * from './looks.ts';
export type { ParamsOf } from './modules/definitions.ts';
export * from './state.ts';
