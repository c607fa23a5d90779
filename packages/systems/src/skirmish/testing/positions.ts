import { ScriptedDice } from '@sandtable/engine';
import { boxBetween } from '@sandtable/geometry';
import { parse } from 'yaml';
import type { Weapon } from '../crew.ts';
import { scenarioSchema } from '../files/scenario-file.ts';
import cattleDriveText from '../scenarios/cattle-drive.yaml?raw';
import trappedText from '../scenarios/trapped.yaml?raw';
import { skirmish } from '../system.ts';
import { pointAt, type Spot } from './measures.ts';
import { SkirmishGame } from './skirmish-game.ts';

const plain = { traits: {}, criticals: {}, dice: 2 };

/** A rifle: 18″, 2P. */
export function gun(changes: Partial<Weapon> = {}): Weapon {
  return { ...plain, name: 'gun', type: 'rifle', range: 18, stat: 'P', ...changes };
}

/** A melee weapon: 3S. */
export function blade(changes: Partial<Weapon> = {}): Weapon {
  return { ...plain, name: 'blade', type: 'melee', range: 0, dice: 3, stat: 'S', ...changes };
}

/** A grenade: 8″, 2A, Area 2″. */
export function bomb({ traits, ...changes }: Partial<Weapon> = {}): Weapon {
  return {
    ...plain,
    name: 'bomb',
    type: 'grenade',
    range: 8,
    stat: 'A',
    traits: { area: 2, ...traits },
    ...changes,
  };
}

export function tall(a: Spot, b: Spot) {
  return { name: 'shack', look: 'shack', kind: 'tall', shape: boxBetween(pointAt(a), pointAt(b)) };
}

export function low(a: Spot, b: Spot) {
  return { ...tall(a, b), name: 'fence', look: 'fence', kind: 'low' };
}

/** A Grunt with 4s, Health 1 and a gun, unless told otherwise. It has no Luck, which keeps scripts short. */
function modelFrom(id: string, seat: number, spec) {
  const {
    at,
    rank = 'grunt',
    health = 1,
    weapons = [gun()],
    harm = 0,
    injuries = 0,
    fatigue = 0,
    perks,
    doses,
    ...stats
  } = Array.isArray(spec) ? { at: spec } : spec;
  const name = id[0].toUpperCase() + id.slice(1);
  const profile = {
    name,
    rank,
    rating: 20,
    health,
    weapons,
    ...(perks && { perks }),
    stats: { S: 4, P: 4, E: 4, C: 4, I: 4, A: 4, L: 0, ...stats },
  };
  const model = { id, kind: 'model', name, seat, radius: 1500, at: at ? pointAt(at) : null, profile };
  return { ...model, harm, injuries, fatigue, fate: null, spent: [], radX: false, ...(doses && { doses }) };
}

const files = { 'cattle-drive': parse(cattleDriveText), trapped: parse(trappedText) };

/** A shipped scenario's file, as parsed, for a test to change. */
export function scenarioFile(id: keyof typeof files) {
  return structuredClone(files[id]);
}

/**
 * Starts a scenario on the given terrain, with the given models, tokens, Ploy Tokens and Chems.
 * `params` changes its rules' parameters, by rule.
 */
function start(file, spec, faces: number[] = []): SkirmishGame {
  const { attackers = { ann: [1, 23] }, defenders = { dan: [35, 23] }, terrain = [], params = {} } = spec;
  const { ploys = [0, 0], chems = [[], []], search = [], radiation = [], first = 'attacker' } = spec;
  const rules = file.rules.map((rule) => ({ ...rule, ...params[rule.rule] }));
  // A position may leave out what a whole scenario needs, such as a way to score.
  const scenario = scenarioSchema.parse({ ...file, rules, initiative: first });
  const forces = ['Attackers', 'Defenders'].map((name, seat) => ({
    name,
    tier: ploys[seat],
    chems: chems[seat],
    ploys: spec.factionPloys?.[seat],
    edge: spec.edges?.[seat],
    models: [],
  }));
  // A model that waits to deploy keeps the game at its first decision, where the real ones are put in.
  const waiting = forces.map((force) => ({ ...force, models: [modelFrom('stand-in', 0, {}).profile] }));
  const dice = new ScriptedDice(faces);
  const { state, events } = skirmish.rules.start({ scenario, layout: { terrain }, forces: waiting }, dice);
  if (dice.unused.length > 0) throw new Error(`Never rolled: ${dice.unused}`);

  const token = (kind) => (at, index) => {
    return { id: `${kind}-${index + 1}`, kind, name: kind, seat: null, radius: 1270, at: pointAt(at) };
  };
  const pieces = [
    ...Object.values(state.pieces).filter(({ kind }) => kind !== 'model'),
    ...search.map(token('search')),
    ...radiation.map(token('radiation')),
    ...[attackers, defenders].flatMap((crew, seat) =>
      Object.entries(crew).map(([id, model]) => modelFrom(id, seat, model)),
    ),
  ];
  return new SkirmishGame({
    events,
    state: { ...state, pieces: Object.fromEntries(pieces.map((piece) => [piece.id, piece])) },
  });
}

/** A scenario at its first decision. Models that are given no place have yet to deploy. */
export function newGame(id: keyof typeof files, spec = {}, ...faces: number[]): SkirmishGame {
  const crews = { attackers: { ann: { rank: 'leader' } }, defenders: { dan: { rank: 'leader' } } };
  return start(files[id], { ...crews, ...spec }, faces);
}

function deployed(file, spec): SkirmishGame {
  const rules = file.rules.filter(
    ({ rule }) => !['roll-off', 'search-tokens', 'champion-first'].includes(rule),
  );
  return start({ ...file, rules }, spec)
    .play('ready')
    .play('ready');
}

/** The first Turn of Cattle Drive. The Attacker has the west. `herds` moves the herds. */
export function cattleDrive({ herds = undefined, ...spec } = {}): SkirmishGame {
  const file = files['cattle-drive'];
  const setupAreas = file.setupAreas.map((area) => ({
    ...area,
    side: area.id === 'west' ? 'attacker' : 'defender',
  }));
  const objectives = herds?.map((at) => ({ kind: 'herd', name: 'herd', at })) ?? file.objectives;
  return deployed(
    { ...file, setupAreas, objectives, layouts: [{ id: 'bare', name: 'Bare', terrain: [] }] },
    spec,
  );
}

/** Trapped!, once both crews have deployed. `supplies` moves the supplies. */
export function trapped({ supplies = undefined, ...spec } = {}): SkirmishGame {
  const file = files.trapped;
  const objectives = supplies?.map((at) => ({ kind: 'supplies', name: 'supplies', at })) ?? file.objectives;
  return deployed({ ...file, objectives, layouts: [{ id: 'bare', name: 'Bare', terrain: [] }] }, spec);
}

/** The first Turn on a table with no objectives, where only the core rules count. */
export function bareTable(spec = {}): SkirmishGame {
  return cattleDrive({ herds: [], ...spec });
}
