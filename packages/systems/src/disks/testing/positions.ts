import { ScriptedDice } from '@sandtable/engine';
import { inches } from '@sandtable/geometry';
import { parse } from 'yaml';
import type { Shootin } from '../outfit.ts';
import ghostCreekText from '../scenarios/ghost-creek.yaml?raw';
import ravensReturnText from '../scenarios/ravens-return.yaml?raw';
import { disks } from '../system.ts';
import { deedShape } from '../town.ts';
import { newUnit } from '../units.ts';
import { DisksGame } from './disks-game.ts';
import { pointAt, type Spot } from './measures.ts';

const files = { 'ghost-creek': parse(ghostCreekText), 'ravens-return': parse(ravensReturnText) };
type ScenarioId = keyof typeof files;

/** A shipped scenario's file, as parsed, for a test to change. */
export function scenarioFile(id: ScenarioId) {
  return structuredClone(files[id]);
}

/** The middles of the Deeds of `ghostCreek`. The first two face the attacker's Home. */
export const TOWN = {
  bank: [11.5, 17.625],
  saloon: [18.5, 17.625],
  hotel: [11.5, 12.375],
  chapel: [18.5, 12.375],
  corral: [4.5, 15],
  flat: [25.5, 15],
  camp: [15, 27.875],
  ranch: [15, 2.125],
} as const;

/** The middles of things in `ravensReturn`. */
export const HAUNT = {
  raven: [18, 18],
  south: [18, 26],
  west: [9.125, 18],
  east: [26.875, 18],
  graveyard: [18, 10],
  camp: [6.896, 28.229],
} as const;

/** The ids of the Homes. */
export const CAMP = 'home-0';
export const RANCH = 'home-1';
export const GRAVEYARD = 'home-1';

export function building(id: string, at: Spot, favours = null) {
  const shape = deedShape(pointAt(at));
  return { id, kind: 'building', look: id, name: id, shape, cover: 'hard', owner: null, favours };
}

export function terrain(id: string, at: Spot, cover = 'open') {
  return { ...building(id, at), kind: 'terrain', cover };
}

/** A rifle of 3 brass bullets and 10″. */
export function gun(changes: Partial<Shootin> = {}): Shootin {
  return { gun: 'rifle', brass: 3, silver: 0, range: 10, ...changes };
}

/** Cost 5, Initiative 3, Pace 3, a `gun`, Brawlin' 2, Vitality 3 and Influence 1, unless told otherwise. */
export function profile(name: string, changes = {}) {
  const stats = { cost: 5, initiative: 3, pace: 3, brawlin: 2, vitality: 3, influence: 1, production: 0 };
  return { name, large: false, shootin: gun(), ability: null, ...stats, ...changes };
}

const CREATURES = {
  whirlwind: { radius: inches(0.75), stats: { pace: 4, shootin: null } },
  'prairie-tick': { radius: inches(0.5), stats: { pace: 4, shootin: null, brawlin: 4, vitality: 2 } },
};

/** One with no place waits in the gang stack, and one with no card has already booted. */
function unitFrom(id: string, seat: number, spec, usualKind = 'unit') {
  const given = Array.isArray(spec) ? { at: spec } : spec;
  const {
    at,
    card = null,
    kind = at ? usualKind : 'unit',
    damage = 0,
    pins = null,
    spells = [],
    ...rest
  } = given;
  const { layer = pins ? 2 : 1, booted = Boolean(at && !card), ...stats } = rest;
  const name = id[0].toUpperCase() + id.slice(1);
  const unit = newUnit(id, seat, profile(name, { ...CREATURES[kind]?.stats, ...stats }));
  const radius = CREATURES[kind]?.radius ?? unit.radius;
  return { ...unit, kind, radius, at: at ? pointAt(at) : null, card, booted, damage, pins, layer, spells };
}

function forceFrom(spec, seat: number) {
  if (typeof spec === 'string') return disks.forces.find(({ id }) => id === spec);
  const name = seat === 0 ? 'Attackers' : 'Defenders';
  return { id: name.toLowerCase(), name, seat, units: spec, reserves: [] };
}

/** A shipped scenario, or a file, at its first decision. Each force is a shipped outfit's id, or a list of profiles. */
export function newGame(id: ScenarioId | object, forces, dice = { position: 0, roll: () => 1 }): DisksGame {
  const scenario = disks.scenarios.find((each) => each.id === id) ?? disks.readScenario(id);
  const setup = { scenario, layout: scenario.layouts[0], forces: forces.map(forceFrom) };
  const game = new DisksGame(disks.rules.start(setup, dice));
  if (dice instanceof ScriptedDice && dice.unused.length > 0) throw new Error(`Never rolled: ${dice.unused}`);
  return game;
}

/**
 * The first Deal, with the given units and Deeds in place of the game's own. `taken` are the attacker's.
 * `params` changes the parameters of the scenario's rules, by name, and `state` anything else.
 */
function atTheDeal(id: ScenarioId, spec): DisksGame {
  const { attackers = {}, defenders = {}, raven = {}, deeds, taken = [CAMP], markers = {}, turn = 1 } = spec;
  const { state } = newGame(id, [[profile('Stand-in')], []])
    .play('strength:50')
    .play('choose-for-me');
  const isHaunted = 'raven' in state.pieces;
  const units = [
    ...Object.entries(attackers).map(([name, unit]) => unitFrom(name, 0, unit)),
    ...Object.entries(defenders).map(([name, unit]) =>
      unitFrom(name, 1, unit, isHaunted ? 'weak-spirit' : 'unit'),
    ),
    ...(isHaunted ? [{ ...state.pieces.raven, ...raven }] : []),
  ];
  const ground = [...state.table.terrain.filter(({ kind }) => kind === 'home'), ...deeds];
  const holders = ground.map((deed) => [deed.id, taken.includes(deed.id) ? 0 : 1]);
  return new DisksGame({
    state: {
      ...state,
      pieces: Object.fromEntries(units.map((unit) => [unit.id, unit])),
      table: { ...state.table, terrain: ground },
      control: isHaunted ? {} : Object.fromEntries(holders),
      markers,
      turn,
      rules: state.rules.map((each) => ({ ...each, ...spec.params?.[each.rule] })),
      ...spec.state,
    },
  });
}

/** Plays on from the Deal with the cards that the position gives, unless it is to stop there. */
function position(id: ScenarioId, { dealing = false, ...spec }, faces: number[]): DisksGame {
  const game = atTheDeal(id, spec);
  if (dealing) return game;
  const agenda = game.state.agenda.filter(({ step }) => step !== 'deal-defence');
  return new DisksGame({ state: { ...game.state, agenda } }).play('deal', ...faces);
}

export function ghostCreek(spec = {}, ...faces: number[]): DisksGame {
  const deeds = [
    ...['bank', 'saloon', 'hotel', 'chapel'].map((id) => building(id, TOWN[id])),
    terrain('corral', TOWN.corral, 'soft'),
    terrain('flat', TOWN.flat),
  ];
  return position('ghost-creek', { deeds, ...spec }, faces);
}

/** Ghost Creek with only the Homes and any `deeds` given. The defender has its Home, so the town is not won. */
export function openGround(spec = {}, ...faces: number[]): DisksGame {
  return ghostCreek({ deeds: [], ...spec }, ...faces);
}

/** Raven acts only if `raven` gives him a card. The defenders on the table are Weak Spirits. */
export function ravensReturn(spec = {}, ...faces: number[]): DisksGame {
  const deeds = [
    terrain('south', HAUNT.south),
    terrain('west', HAUNT.west, 'soft'),
    terrain('east', HAUNT.east, 'hard'),
  ];
  return position('ravens-return', { deeds, ...spec }, faces);
}
