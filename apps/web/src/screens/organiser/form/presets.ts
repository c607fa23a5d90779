import { DEFAULT_TERMS } from '@sandtable/protocol';
import type { Scoring } from '@sandtable/tournament';

export interface Preset {
  readonly id: string;
  readonly name: string;
  readonly description: string;
  readonly scoring: Scoring;
}

export const PRESETS: readonly Preset[] = [
  {
    id: 'usual',
    name: 'Win, draw, loss',
    description: '3, 1 and 0. Harder opponents break ties',
    scoring: DEFAULT_TERMS.scoring,
  },
  {
    id: 'herts',
    name: 'Five, three, one',
    description: 'The points and tie-breaks of Kings of Herts',
    scoring: {
      win: 5,
      draw: 3,
      loss: 1,
      addsScore: false,
      tieBreaks: ['score', 'destroyed', 'score-margin', 'destroyed-margin'],
    },
  },
  {
    id: 'score',
    name: 'The scenario’s total',
    description: 'Its own score and nothing else, as on a result slip',
    scoring: { win: 0, draw: 0, loss: 0, addsScore: true, tieBreaks: ['destroyed'] },
  },
  {
    id: 'both',
    name: 'Both',
    description: '15, 10 and 5, and the scenario’s own score on top',
    scoring: { win: 15, draw: 10, loss: 5, addsScore: true, tieBreaks: ['destroyed', 'fewest-lost'] },
  },
];
