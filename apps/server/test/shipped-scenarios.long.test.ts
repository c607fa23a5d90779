import { playDuels } from './testing/shipped-scenarios.ts';

playDuels(Number.POSITIVE_INFINITY);
