import { type Command, ScriptedDice, type Seat } from '@sandtable/engine';
import { add, boxBetween } from '@sandtable/geometry';
import { produce } from 'immer';
import { pointAt, type Spot } from '../../testing/measures.ts';
import { PlayedGame } from '../../testing/played-game.ts';
import type { Profile, Weapon } from '../force.ts';
import { layOut, newUnit } from '../lay-out.ts';
import { LOOKS, type Look } from '../looks.ts';
import { squadsRules } from '../rules.ts';
import type { SquadsState, Unit } from '../state.ts';
import { squads } from '../system.ts';
import { carriedBy, modelsOf, recentre, unitOf } from '../units.ts';

export const RED = 0;
export const BLUE = 1;
/** Command points with which Red gives one command after another, and Blue cannot answer. */
export const UNOPPOSED = [8, 0] as const;

export const [hoarder] = squads.scenarios;

/** One step for the whole unit, or one for each model. Steps are in inches, from where the model stands. */
type Steps = Spot | readonly Spot[];

function going(command: string) {
  return (unit: string, steps: Steps, target?: string) =>
    (state: SquadsState): Command => ({
      offer: `${command}:${unit}`,
      routes: modelsOf(state, unitOf(state, unit)).map(({ at }, index) => [
        add(at, pointAt(Array.isArray(steps[0]) ? steps[index] : steps)),
      ]),
      ...(target && { target }),
    });
}

export const [move, run, assault, ditch, split] = ['move', 'run', 'assault', 'ditch', 'split'].map(going);
export const shoot = (unit: string, target: string): Command => ({ offer: `shoot:${unit}`, target });
export const place = (spot: Spot): Command => ({ offer: 'place', point: pointAt(spot) });
export const deploy = (unit: string, ...spots: Spot[]): Command => ({
  offer: `deploy:${unit}`,
  routes: spots.map((spot) => [pointAt(spot)]),
});

/** Models in a line from west to east, with their centres `pitch` apart. */
export function row([x, y]: Spot, models: number, pitch = 2): Spot[] {
  return Array.from({ length: models }, (_, index) => [x + index * pitch, y]);
}

/** A piece of terrain between two opposite corners. */
export function terrain(look: Look, from: Spot, to: Spot) {
  return { ...LOOKS[look], look, shape: boxBetween(pointAt(from), pointAt(to)) };
}

export class SquadsGame extends PlayedGame<SquadsState> {
  constructor(position) {
    super(squads.rules, position);
  }

  override play(order, ...faces): this {
    return super.play(this.inFull(order), ...faces);
  }

  override refusal(order): string | undefined {
    return super.refusal(this.inFull(order));
  }

  override forecast(order, isQuick = false) {
    return super.forecast(this.inFull(order), isQuick);
  }

  inFull(order) {
    return typeof order === 'function' ? order(this.state) : order;
  }

  /** The id of the rule that refuses a command. */
  refusedBy(order): string | undefined {
    return this.refusal(order)?.split(':')[0];
  }

  /** Both sides discard what points they have left. */
  endTurn(): this {
    const { turn } = this.state;
    while (this.state.turn === turn && !this.state.result) this.play('discard');
    return this;
  }

  unit(id: string): Unit {
    return unitOf(this.state, id);
  }

  /** The numbers of the models that a unit has on the table. */
  standing(id: string): number[] {
    return modelsOf(this.state, this.unit(id)).map((model) => Number(model.id.split('-').at(-1)));
  }

  /** The wounds that each of them has taken. */
  wounds(id: string): number[] {
    return modelsOf(this.state, this.unit(id)).map(({ wounds }) => wounds);
  }

  carried(id: string): string[] {
    return carriedBy(this.state, this.unit(id)).map((objective) => objective.id);
  }

  get prompt(): string | undefined {
    return this.state.awaiting?.prompt;
  }
}

export function weapon(changes: Partial<Weapon> = {}): Weapon {
  return { name: 'Rifle', range: 12, rateOfFire: 1, force: 0, ...changes };
}

/** Its bases are 1″ across, as objectives are, so a gap is 1″ less than the distance between centres. */
export function profile(name: string, changes: Partial<Profile> = {}): Profile {
  const stats = { threat: 2, models: 1, base: 25.4, move: 6, aim: 3, resolve: 3, wounds: 1 };
  return { name, figure: 'trooper', weapons: [weapon()], ...stats, ...changes };
}

interface UnitSpec
  extends Partial<Profile>,
    Partial<Pick<Unit, 'tags' | 'moves' | 'defending' | 'overflow'>> {
  /** The centre of its one model, or of each. */
  readonly at: Spot | readonly Spot[];
  /** The wounds that each model has taken. */
  readonly hurt?: readonly number[];
  readonly carrying?: readonly string[];
}

function objective(id: string, at: Spot, carrier = null) {
  return { id, kind: 'objective', name: id, seat: null, radius: 1270, at: pointAt(at), carrier };
}

function piecesFrom(id: string, seat: Seat, spec: UnitSpec) {
  const {
    at,
    hurt,
    carrying = [],
    tags = [],
    moves = 0,
    defending = false,
    overflow = false,
    ...stats
  } = spec;
  const spots = Array.isArray(at[0]) ? at : [at];
  const name = id[0].toUpperCase() + id.slice(1);
  const [unit, ...models] = newUnit(id, seat, 0, profile(name, { models: spots.length, ...stats }));
  return [
    { ...unit, tags, moves, defending, overflow },
    ...models.map((model, index) => ({
      ...model,
      at: spots[index] ? pointAt(spots[index]) : null,
      wounds: hurt?.[index] ?? 0,
    })),
    ...carrying.map((each) => objective(each, spots[0], { unit: id, seat })),
  ];
}

function setupOf(units: readonly (readonly Profile[])[], layout, scenario = hoarder) {
  const forces = ['Reds', 'Blues'].map((name, seat) => ({ id: name, name, units: units[seat] }));
  return { scenario, layout, forces };
}

const BARE = { id: 'bare', name: 'Bare', terrain: [] };

interface OpeningSpec {
  /** Their units are a1, a2… and b1, b2… */
  readonly red?: readonly Profile[];
  readonly blue?: readonly Profile[];
  readonly scenario?: typeof hoarder;
  readonly layout?: typeof BARE;
  /** Unless these say otherwise, Red is the first player. */
  readonly rollOff?: readonly number[];
}

/** A new game, just after the roll-off. */
export function opening(spec: OpeningSpec = {}): SquadsGame {
  const { red = [profile('Rifles')], blue = [profile('Raiders')], layout = BARE, rollOff = [1, 6] } = spec;
  const setup = setupOf([red, blue], layout, spec.scenario);
  return new SquadsGame(squadsRules.start(setup, new ScriptedDice(rollOff)));
}

/** A new game, with the objectives down and a corner chosen. */
export function deploying(spec: OpeningSpec = {}, corner = 'north-west'): SquadsGame {
  const game = opening(spec);
  while (game.choices.includes('place')) game.play('place-for-me');
  return game.play(`zone:${corner}`);
}

interface PositionSpec {
  /** A side that is not given has one model in a far corner. */
  readonly red?: Record<string, UnitSpec>;
  readonly blue?: Record<string, UnitSpec>;
  /** Objectives on the ground. */
  readonly loose?: Record<string, Spot>;
  readonly ground?: ReturnType<typeof terrain>[];
  readonly turn?: number;
  readonly points?: readonly [number, number];
}

/** Hoarder, at an activation of Red's. Blue starts the next turn. */
export function position(spec: PositionSpec): SquadsGame {
  const { red = { rearguard: { at: [1, 1] } }, blue = { reserve: { at: [71, 47] } } } = spec;
  const { loose = {}, ground = [], turn = 1, points = [8, 8] } = spec;
  const pieces = [
    ...[red, blue].flatMap((side, seat) =>
      Object.entries(side).flatMap(([id, unit]) => piecesFrom(id, seat, unit)),
    ),
    ...Object.entries(loose).map(([id, at]) => objective(id, at)),
  ];
  const laidOut = {
    ...layOut(setupOf([[], []], { ...BARE, terrain: ground })),
    pieces: Object.fromEntries(pieces.map((piece) => [piece.id, piece])),
    ledger: pieces.flatMap(({ carrier }) =>
      carrier ? { seat: carrier.seat, rule: 'most-objectives', points: 1, text: '' } : [],
    ),
    turn,
    points,
    agenda: [
      { step: 'activate', args: { seat: RED } },
      { step: 'next-activation', args: null },
      { step: 'play-turn', args: { first: BLUE } },
    ],
    awaiting: { seat: RED, prompt: '' },
  };
  const state = produce(laidOut, (draft) => {
    for (const { id, kind } of pieces) if (kind === 'unit') recentre(draft, id);
  });
  return new SquadsGame({ state });
}
