import {
  CHOOSE,
  type Command,
  type GameState,
  type RuleOffer,
  referee,
  type Scenario,
  type Seat,
  type System,
  stepMakers,
} from '@sandtable/engine';
import { dash } from './dash.ts';

// Patrol is the smallest solo system. The player sneaks away and wins, or waits while the table's guard
// takes a few paces. A guard that has taken enough of them wins.

export const PACES_A_TURN = 3;
export const TURNS = 3;

export const WAIT: Command = { offer: 'wait' };
export const SNEAK: Command = { offer: 'sneak' };

const { question } = stepMakers<GameState, never>();

function choice(id: string, resolve: RuleOffer<GameState, never>['resolve']): RuleOffer<GameState, never> {
  return { id, rule: id, role: 'answer', label: id, input: CHOOSE, resolve };
}

function win(game, winner: Seat, rule: string): void {
  game.emit({ rule, text: ['It is over'] }, (draft) => {
    draft.result = { winner, reason: rule, rewards: [] };
  });
}

const turn = question<number>('turn', (_situation, paces) => ({
  seat: 0,
  prompt: 'Wait or sneak',
  fallback: WAIT,
  offers: [
    choice('wait', (game) => game.schedule(pace.task(paces + 1))),
    choice('sneak', (game) => win(game, 0, 'sneak')),
  ],
}));

const pace = question<number>('pace', (_situation, paces) => ({
  seat: 1,
  prompt: 'The guard paces',
  pause: true,
  fallback: { offer: 'pace' },
  offers: [
    choice('pace', (game) => {
      game.emit({ rule: 'pace', seat: 1, text: ['The guard paces'] }, (draft) => {
        draft.ledger.push({ seat: 1, points: 1, rule: 'pace', text: 'A pace' });
      });
      if (paces === PACES_A_TURN * TURNS) win(game, 1, 'caught');
      else game.schedule(paces % PACES_A_TURN === 0 ? turn.task(paces) : pace.task(paces + 1));
    }),
  ],
}));

const scenario: Scenario = {
  ...dash.scenarios[0],
  id: 'night-watch',
  name: 'Night Watch',
  system: 'patrol',
  roles: ['Thief'],
  layouts: [{ id: 'yard', name: 'Yard', terrain: [] }],
};

export const patrol: System = {
  id: 'patrol',
  name: 'Patrol',
  credit: 'Made for the tests',
  foreword: 'Every rule here is our own.',
  points: { name: 'points', sizes: [], ofForce: () => null, ofUnits: () => [] },
  heuristics: { breadth: 1, candidates: () => [], isQuiet: () => true, worth: () => 0 },
  rules: referee<GameState, never>({
    layOut: ({ scenario: { width, depth, tokens }, forces }) => ({
      system: 'patrol',
      table: { width, depth, terrain: [], zones: [] },
      sides: forces.map(({ name }, seat) => ({ name, role: ['Thief', 'Guard'][seat] })),
      pieces: Object.fromEntries(tokens.map((piece) => [piece.id, piece])),
      stage: 'Night',
      ledger: [],
      agenda: [turn.task(0)],
      awaiting: null,
      result: null,
    }),
    steps: new Map([turn, pace].map((step) => [step.name, step])),
    modules: () => [],
    scorePreview: () => null,
    randomBotWeights: {},
    end: (game, winner, why) => win(game, winner ?? null, why.rule),
  }),
  scenarios: [scenario],
  // The guards come first, so that taking the first of all the forces gives the player a wrong one.
  forces: Object.entries({ dogs: 1, geese: 1, cats: 0, foxes: 0 }).map(([id, seat]) => ({
    id,
    name: id,
    summary: '',
    seat,
  })),
  readScenario: (data) => ({ ...scenario, ...data }),
  readForce: (data) => data,
  readLayout: (_scenario, data) => data,
  rulebook: () => [{ title: 'Night', entries: [{ id: 'pace', name: 'Pace', passages: [] }] }],
};
