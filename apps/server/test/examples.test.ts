import { playExamples } from './testing/examples.ts';

playExamples(1);
