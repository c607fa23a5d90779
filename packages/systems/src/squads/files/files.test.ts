import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { fuzzGame } from '../../testing/fuzz.ts';
import marinesText from '../forces/survey-marines.yaml?raw';
import hoarderText from '../scenarios/hoarder.yaml?raw';
import { squads } from '../system.ts';
import { audit } from '../testing/audit.ts';
import { deploying } from '../testing/position.ts';
import { readForce } from './force-file.ts';
import { readScenario } from './scenario-file.ts';

const [HOARDER, MARINES] = [parse(hoarderText), parse(marinesText)];
const [PLACE, PICK_UP, DROPPED, ANNIHILATION] = HOARDER.rules;

const scenario = (changes) => readScenario({ ...HOARDER, ...changes });
const layouts = (...terrain) => [{ id: 'test', name: 'Test', terrain }];
const force = (units: number, changes) =>
  readForce({
    ...MARINES,
    units: Array.from({ length: units }, (_, index) => ({
      ...MARINES.units[0],
      name: `Unit ${index}`,
      ...changes,
    })),
  });

describe('a scenario file is refused, with the cause', () => {
  it.each([
    [/^turns: /, { turns: 0 }],
    [/^commandPoints: /, { commandPoints: 0 }],
    [/^deployment: /, { deployment: 9.9 }],
    [/corners may not overlap/, { deployment: 25, layouts: layouts() }],
    [/the width comes first/, { table: [48, 72], layouts: layouts() }],
    [/^rules\[0\]\.rule: /, { rules: [{ rule: 'hoard' }] }],
    [/named twice/, { rules: [ANNIHILATION, ANNIHILATION] }],
    [/needs place-objectives/, { rules: [PICK_UP, DROPPED] }],
    [/needs objective-dropped/, { rules: [PLACE, PICK_UP] }],
    [/fromEdges: must leave/, { rules: [{ ...PLACE, fromEdges: 19 }] }],
    [/ruin stands on the north-west corner/, { layouts: layouts({ look: 'ruin', at: [8, 8], size: 3 }) }],
    [
      /no room for the objectives/,
      { layouts: layouts(...[24, 48].map((x) => ({ look: 'ruin', at: [x, 24], size: [24, 23] }))) },
    ],
    [/terrain\[0\]\.look: /, { layouts: layouts({ look: 'swamp', at: [30, 20], size: 3 }) }],
    [/^weather: there is no such key/, { weather: 'rain' }],
  ])('%s', (cause, changes) => {
    expect(() => scenario(changes)).toThrow(cause);
  });
});

describe('a force file is refused, with the cause', () => {
  it.each([
    ['threat', [0, 5]],
    ['models', [0, 11]],
    ['base', [24, 61]],
    ['move', [4, 9]],
    ['wounds', [0, 1.5]],
    ['weapons', [[], [{ name: 'Pin', range: 1, rateOfFire: 1, force: 0 }]]],
  ])('%s', (key, values) => {
    for (const value of values) expect(() => force(1, { [key]: value })).toThrow(`units[0].${key}`);
  });

  it('no units, too many, or two of one name', () => {
    for (const units of [0, 11]) expect(() => force(units, {})).toThrow(/^units: /);
    expect(() => force(2, { name: 'Twins' })).toThrow('a name of its own');
  });
});

describe('files at the limits', () => {
  const giants = force(10, { models: 10, base: 60, threat: 4 });
  const loner = force(1, { models: 1, threat: 1 });
  const cannon = { name: 'Cannon', range: 48, rateOfFire: 8, force: 5 };
  const battery = force(2, { models: 10, aim: 5, wounds: 12, weapons: [cannon] });
  const crowded = [{ ...PLACE, count: 12, fromEdges: 0, apart: 48 }, PICK_UP, DROPPED, ANNIHILATION];
  const ruin = (at, size) => ({ look: 'ruin', at, size });
  const edges = [0, 48].flatMap((y) => [24.5, 47.5].map((x) => ruin([x, y], [24, 6])));

  it.each([10, 10.3, 11, 12])('leave the largest unit room in a corner of %d″', (deployment) => {
    const { units } = force(1, { models: 10, base: 60 });
    for (const corner of ['north-west', 'north-east']) {
      const game = deploying({ red: units, blue: units, scenario: scenario({ deployment }) }, corner);
      expect(game.choices).toContain('deploy:a1');
      expect(game.play('place-for-me').choices).toContain('deploy:b1');
    }
  });

  it.each([
    ['the smallest table', { table: [20, 20], deployment: 10, rules: crowded, layouts: layouts() }, giants],
    ['ruins along both edges', { layouts: layouts(...edges) }, giants],
    ['cover all over a corner', { layouts: layouts({ look: 'crater', at: [0, 0], size: 24 }) }, loner],
    ['the most dice', { layouts: layouts() }, battery],
  ])('play to the end: %s', (_, changes, both) => {
    const limits = scenario({ turns: 2, commandPoints: 3, ...changes });
    expect(fuzzGame({ ...squads, forces: [both] }, limits, 1, audit).result).not.toBeNull();
  });

  it('play to the end with no annihilation, though a side is wiped out', () => {
    const limits = scenario({ rules: [PLACE, PICK_UP, DROPPED], turns: 20, layouts: layouts() });
    const forces = [force(1, { models: 1, aim: 5, weapons: [cannon] })];
    const { turn, pieces } = fuzzGame({ ...squads, forces }, limits, 1, () => []);
    expect(turn).toBe(20);
    expect([pieces.a1.at, pieces.b1.at]).toContain(null);
  });
});
