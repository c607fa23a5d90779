import { ScriptedDice } from '@sandtable/engine';
import { freeze } from 'immer';
import { SeededDice } from '../../../testing/seeded.ts';
import { skirmish } from '../../system.ts';
import { campaign } from '../index.ts';

const { rules, scenarios, stories, readForce } = skirmish;

const STATS = { S: 4, P: 4, E: 4, C: 4, I: 4, A: 4, L: 1 };
const RIFLE = { name: 'Rifle', type: 'rifle', range: 18, test: '2P' };

export function model(name: string, rank: string, more = {}) {
  const rating = { leader: 45, champion: 30, grunt: 20 }[rank];
  return {
    name,
    rank,
    rating,
    health: rank === 'grunt' ? 1 : 2,
    weapons: [RIFLE],
    ...more,
    stats: { ...STATS, ...more.stats },
  };
}

/** Their ids are 1 to 4, and their Ratings total 115. */
export function fourModels({ boss = {}, champ = {}, hand = {} } = {}) {
  return [
    model('Boss', 'leader', boss),
    model('Champ', 'champion', champ),
    model('Hand', 'grunt', hand),
    model('Kid', 'grunt'),
  ];
}

export function newCrew(more = {}) {
  return { name: 'Ours', system: 'skirmish', tier: 1, models: fourModels(), ...more };
}

const PAST = {
  id: 'old',
  date: '',
  scenario: 'S',
  location: 'L',
  opponent: '',
  result: 'won',
  score: [0, 0],
  gains: '',
};

/** One that has had a Story Phase. */
export function seasoned(story = {}, more = {}) {
  return newCrew({
    faction: { favourites: ['P', 'C'] },
    ...more,
    story: { games: [PAST], homeTurf: 'Glowmire', control: [{ location: 'Glowmire', points: 1 }], ...story },
  });
}

/** A game that ends as told. `fates` are by name, and `faces` are for its Story Outcomes. */
export function gameOf(
  crew,
  { id = 'game', scenario = 'trapped', winner = 1, location = 'Dry Wells', ...how } = {},
) {
  const { fates = {}, stash = {}, state: changes = {}, faces = [], kills = 0, enemyTier = 1 } = how;
  const chosen = scenarios.find((each) => each.id === scenario);
  const enemy = readForce(newCrew({ name: 'Theirs', tier: enemyTier }));
  const setup = {
    scenario: chosen,
    layout: chosen.layouts[0],
    forces: [readForce(stories.redact(crew)), enemy],
  };
  const { initial, state } = rules.start(setup, new SeededDice(1));
  const down = { at: null, fate: 'incapacitated' };
  const FATES = {
    down,
    asleep: { ...down, felled: { by: 'd1', isAsleep: true } },
    fled: { at: null, fate: 'fled' },
    late: { at: null },
  };
  const pieces = Object.values(state.pieces).map((piece) => {
    if (piece.kind !== 'model') return piece;
    const isKilled = piece.seat === 1 && Number(piece.id.slice(1)) <= kills;
    const fate =
      piece.seat === 0
        ? FATES[fates[piece.name]]
        : isKilled && { ...down, felled: { by: 'a1', isAsleep: false } };
    return { ...piece, at: { x: 9000, y: 9000 }, ...fate };
  });
  const played = {
    ...state,
    pieces: Object.fromEntries(pieces.map((piece) => [piece.id, piece])),
    stashes: [{ ...state.stashes[0], ...stash }, state.stashes[1]],
    ...changes,
  };
  const ended = rules.end(played, winner, { rule: 'victory', text: '' }, new ScriptedDice(faces)).state;
  return { id, date: '2027-01-02', scenario: chosen.name, location, seat: 0, initial, state: ended };
}

/** A crew that is taken through its Story Phases, as a server would store it. */
export class Told {
  file;
  lines: string[] = [];

  constructor(file) {
    this.file = freeze(file, true);
  }

  play(how = {}, terms?): this {
    this.file = freeze(campaign.record(this.file, gameOf(this.file, how), terms), true);
    return this;
  }

  /** The choice must be open, and must roll exactly these faces. */
  pick(choice: string, ...faces: number[]): this {
    const dice = new ScriptedDice(faces);
    const { refusal, force, lines } = campaign.choose(this.file, { turn: this.step.turn, choice }, dice);
    if (refusal) throw new Error(`${choice} is refused in ${this.step.id}: ${refusal.text}`);
    if (dice.unused.length > 0) throw new Error(`Never rolled: ${dice.unused}`);
    this.file = freeze(force, true);
    this.lines = lines.map(({ text }) => text);
    return this;
  }

  edit(change): this {
    this.file = freeze({ ...this.file, ...change(this.file) }, true);
    return this;
  }

  get step() {
    return campaign.stepOf(this.file);
  }

  get open(): string[] {
    return this.step.choices.filter(({ unavailable }) => !unavailable).map(({ id }) => id);
  }

  choice(id: string) {
    return this.step.choices.find((each) => each.id === id);
  }

  get story() {
    return this.file.story;
  }

  get summary() {
    return campaign.summaryOf(this.file);
  }

  /** The crew that would play, as the server reads it. */
  get crew() {
    return readForce(stories.redact(this.file));
  }

  model(name: string) {
    return this.crew.models.find((each) => each.name === name);
  }
}

/** A seasoned crew that has lost a game, and begun its Story Phase with 1 more Experience. */
export function begun(story = {}, more = {}, how = {}): Told {
  return new Told(seasoned(story, more)).play(how).pick('begin');
}

export function chancesIn({ outcomes }) {
  return Object.fromEntries(outcomes.map(({ label, chance }) => [label, Number(chance.toFixed(6))]));
}
