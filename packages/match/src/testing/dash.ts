import {
  CHOOSE,
  type Command,
  type GameState,
  opponent,
  type Piece,
  type RuleOffer,
  referee,
  type Scenario,
  type Seat,
  type System,
  say,
  scoreOf,
  stepMakers,
} from '@sandtable/engine';
import { type Corrector, correctionsOf } from '@sandtable/engine/by-hand';

// Dash is the smallest system with one of everything that a match must carry. On its turn a seat may
// step and plant flags as it likes, and then rolls for points or passes. The first to 20 wins.

type Offer = RuleOffer<GameState, never>;

const TARGET = 20;
const STRIDE = 1000;

export const ROLL: Command = { offer: 'roll' };
export const PASS: Command = { offer: 'pass' };
export const PLANT: Command = { offer: 'plant' };
/** The rules throw on this one, after rolling a die. */
export const STUMBLE: Command = { offer: 'stumble' };
export const stepTo = (x: number): Command => ({ offer: 'step', route: [{ x, y: 0 }] });

const { question } = stepMakers<GameState, never>();

function runner(seat: Seat): Piece {
  return { id: `runner-${seat}`, kind: 'runner', name: 'Runner', seat, radius: 100, at: { x: 0, y: 0 } };
}

function choice(id: string, resolve: Offer['resolve']): Offer {
  return { id, rule: id, role: 'answer', label: id, input: CHOOSE, resolve };
}

function step(state: GameState, seat: Seat): Offer {
  const { id, at, radius } = state.pieces[runner(seat).id];
  const allowances = [{ rule: 'stride', name: 'a stride', length: STRIDE }];
  return {
    ...choice('step', (game, { route }) => {
      game.emit({ rule: 'step', seat, text: say`${{ side: seat }} steps` }, (draft) => {
        draft.pieces[id].at = route.at(-1) ?? at;
      });
      game.schedule(turn.task(seat));
    }),
    input: { kind: 'path', from: at, radius, allowances, constraints: [], landmarks: [] },
  };
}

function plant(state: GameState, seat: Seat): Offer {
  const id = `flag-${Object.keys(state.pieces).length}`;
  return choice('plant', (game) => {
    game.emit({ rule: 'plant', text: ['A flag goes up'] }, (draft) => {
      draft.pieces[id] = { ...runner(seat), id, kind: 'flag', at: null };
    });
    game.schedule(turn.task(seat));
  });
}

function roll(seat: Seat): Offer {
  return choice('roll', (game) => {
    const dice = game.roll(1, 6);
    game.emit({ rule: 'roll', seat, roll: { sides: 6, dice } }, (draft) => {
      draft.ledger.push({ seat, points: dice[0].face, rule: 'roll', text: 'A roll' });
      if (scoreOf(draft)[seat] >= TARGET) draft.result = { winner: seat, reason: 'Home', rewards: [] };
    });
    game.schedule(turn.task(opponent(seat)));
  });
}

const turn = question<Seat>('turn', ({ state }, seat) => ({
  seat,
  prompt: 'Run',
  fallback: ROLL,
  offers: [
    step(state, seat),
    plant(state, seat),
    roll(seat),
    { ...choice('pass', (game) => game.schedule(turn.task(opponent(seat)))), role: 'finish' },
    choice('stumble', (game) => {
      game.roll(1, 6);
      throw new Error('A bug in the rules');
    }),
    { ...choice('fly', () => {}), unavailable: { rule: 'no-flying', text: 'Runners cannot fly' } },
    {
      ...roll(seat),
      id: 'leap',
      rule: 'leap',
      label: 'leap',
      canBeAllowed: true,
      unavailable: { rule: 'leap', text: 'There is nothing to leap' },
    },
  ],
}));

const scenario: Scenario = {
  id: 'sprint',
  name: 'Sprint',
  system: 'dash',
  summary: 'First to 20.',
  minutes: 1,
  roles: ['Hare', 'Tortoise'],
  width: 100_000,
  depth: 100_000,
  zones: [],
  tokens: [],
  layouts: ['track', 'field'].map((id) => ({ id, name: id, terrain: [] })),
};

const corrector: Corrector<GameState, never> = {
  counters: () => [],
  attributes: () => [],
  rolls: () => [],
  bounds: () => [],
  hasFallen: () => false,
  copy: () => [],
  remove() {},
  settle() {},
};

const rules = referee<GameState, never>({
  layOut: ({ scenario: { width, depth, roles, tokens }, layout, forces }) => ({
    system: 'dash',
    table: { width, depth, terrain: layout.terrain, zones: [] },
    sides: forces.map(({ name }, seat) => ({ name, role: roles[seat] })),
    pieces: Object.fromEntries([runner(0), runner(1), ...tokens].map((piece) => [piece.id, piece])),
    stage: 'Running',
    ledger: [],
    agenda: [turn.task(0)],
    awaiting: null,
    result: null,
  }),
  steps: new Map([[turn.name, turn]]),
  modules: () => [],
  scorePreview: () => null,
  randomBotWeights: { stumble: 0 },
  end(game, winner = null, why) {
    game.emit({ rule: why.rule, text: [why.text] }, (draft) => {
      draft.result = { winner, reason: why.text, rewards: [] };
    });
  },
});

const entries = [
  ...['step', 'plant', 'roll', 'leap'].map((id) => ({ id, name: id, passages: [] })),
  { id: 'no-flying', name: 'No flying', passages: [], prohibition: true },
];

export const dash: System = {
  id: 'dash',
  name: 'Dash',
  credit: 'Made for the tests',
  rules: { ...rules, corrections: correctionsOf(rules, corrector) },
  heuristics: { breadth: 1, candidates: () => [], isQuiet: () => true, worth: () => 0 },
  points: { name: 'points', sizes: [], ofForce: () => null, ofUnits: () => [] },
  scenarios: [scenario],
  forces: ['red', 'green', 'blue'].map((id) => ({ id, name: id, summary: '' })),
  readScenario: (data) => ({ ...scenario, ...data }),
  readForce: (data) => data,
  readLayout: (_scenario, data) => data,
  rulebook: () => [{ title: 'Running', entries }],
};
