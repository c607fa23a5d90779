import { gapBetween } from '@sandtable/geometry';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { SeededDice, seededRandom } from '../testing/seeded.ts';
import { loadSystems, rollLayout } from './index.ts';
import { dataUrl, EXAMPLES, png } from './testing/samples.ts';

const systems = await loadSystems();
const [skirmish, disks, regiments, squads] = systems;

function table(system, terrain, more = {}, scenario = system.scenarios[0]) {
  return system.readLayout(scenario, { name: 'Mine', terrain, ...more });
}

function yard(look: string, [x, y]: number[], side: number) {
  const half = side / 2;
  return [-half, half].flatMap((away) => [
    { look, at: [x, y + away], size: [side, 0.2] },
    { look, at: [x + away, y], size: [0.2, side] },
  ]);
}

/** A wall across the whole table, but for a gap at the bottom. */
const wall = (gap: number) => [{ look: 'ruin', at: [10, 12 - gap / 2], size: [0.2, 24 - gap] }];

describe('a layout is refused, with the reason', () => {
  it.each([
    ['terrain[0]: the shack stands on the west strip', skirmish, [{ look: 'shack', at: [6, 6] }]],
    ['terrain[0]: the water tank stands on the centre herd', skirmish, [{ look: 'tank', at: [18, 13] }]],
    ['terrain[0]: the scrub is off the table', skirmish, [{ look: 'scrub', at: [37, 6] }]],
    ['cuts the west strip off from the east strip and the north herd', skirmish, wall(1.1)],
    [
      'cuts the west strip off from the centre herd. Leave a way for a 30 mm base',
      skirmish,
      yard('ruin', [18, 12], 4),
    ],
    ['off from the Golden Token', regiments, yard('tower', [36, 24], 8)],
    ['where an objective could be put out of reach', squads, yard('ruin', [36, 24], 8)],
    ['terrain[0]: a Building may not touch the Ranch House', disks, [{ look: 'building', at: [15, 4] }]],
    ['the garrison needs a Building', disks, [{ look: 'terrain', at: [15, 15] }]],
  ])('%s', (reason, system, terrain) => {
    expect(() => table(system, terrain)).toThrow(reason);
  });

  it('for a twin too, at the piece that it is the twin of', () => {
    const depot = skirmish.readScenario(parse(EXAMPLES['the-depot-job.yaml']));
    const terrain = [
      { look: 'scrub', at: [1, 1] },
      { look: 'tank', at: [28, 2] },
    ];
    expect(table(skirmish, terrain, {}, depot).terrain).toHaveLength(2);
    expect(() => table(skirmish, terrain, { symmetric: true }, depot)).toThrow(
      'terrain[1]: the twin of the water tank stands on the road',
    );
  });

  it('but not for a way that a base can take, or a yard of low terrain', () => {
    expect(table(skirmish, [...wall(1.3), ...yard('fence', [18, 12], 4)]).terrain).toHaveLength(5);
  });

  it.each([0, 30, 45])('but only if its one gap, at %i°, is narrower than a base', (angle) => {
    const [sin, cos] = [Math.sin((angle * Math.PI) / 180), Math.cos((angle * Math.PI) / 180)];
    // Two long walls close the table, but for a slanting alley between two blocks.
    const gate = (gap: number) =>
      [-1, 1].flatMap((side) => {
        const at = [12 - side * sin * (1 + gap / 2), 12.1 + side * cos * (1 + gap / 2)];
        return [
          { look: 'ruin', at, size: [2, 2], angle },
          { look: 'ruin', at: [at[0], at[1] + side * 6], size: [0.2, 12] },
        ];
      });
    expect(table(skirmish, gate(1.19)).terrain).toHaveLength(4);
    expect(() => table(skirmish, gate(1.17))).toThrow('cuts the west strip off');
  });

  it('for a crack that just holds a base, only if an objective there would be out of range', () => {
    const crack = (thickness: number) =>
      [-1, 1].flatMap((side) => [
        { look: 'ruin', at: [36 + side * (0.7 + thickness / 2), 24], size: [thickness, 1.4 + 2 * thickness] },
        { look: 'ruin', at: [36, 24 + side * (0.7 + thickness / 2)], size: [1.4, thickness] },
      ]);
    expect(table(squads, crack(1)).terrain).toHaveLength(4);
    expect(() => table(squads, crack(3))).toThrow('where an objective could be put out of reach');
  });

  it('past 40 pieces, twins and all', () => {
    const scrub = (length) => Array(length).fill({ look: 'scrub', at: [9, 9] });
    expect(table(skirmish, scrub(20), { symmetric: true }).terrain).toHaveLength(40);
    expect(() => table(skirmish, scrub(21), { symmetric: true })).toThrow('at most 40 pieces');
    expect(() => table(skirmish, scrub(41))).toThrow('at most 40 entries');
  });

  it('past the size of a mat', () => {
    const mat = (picture) => () => table(skirmish, [], { mat: dataUrl(png(picture)) });
    expect(mat({ bytes: 1024 * 1024, width: 4096 })).not.toThrow();
    expect(mat({ bytes: 1024 * 1024 + 1 })).toThrow('mat: must be at most 1 MB');
    expect(mat({ width: 4097 })).toThrow('mat: must be at most 4096 pixels');
  });
});

describe.each(systems.flatMap((system) => system.scenarios.map((scenario) => ({ system, scenario }))))(
  '$scenario.name',
  ({ system, scenario }) => {
    it('has layouts that the editor opens as they are', () => {
      for (const layout of scenario.layouts) {
        const edited = table(
          system,
          system.scenery.piecesOf(layout),
          { symmetric: layout.symmetric },
          scenario,
        );
        expect(edited.terrain).toEqual(layout.terrain);
      }
    });

    it.skipIf(system.scenery.byLot)(
      'rolls tables that are playable, roomy and the same from both ends',
      () => {
        const rolled = [1, 2, 3, 4, 5].map((seed) =>
          system.readLayout(scenario, rollLayout(system.scenery, scenario, seededRandom(seed))),
        );
        expect(new Set(rolled.map((layout) => JSON.stringify(layout))).size).toBe(5);
        for (const { terrain } of rolled) {
          expect(terrain.length).toBeGreaterThanOrEqual(8);
          expect(new Set(terrain.map(({ kind }) => kind)).size).toBeGreaterThan(1);
          for (const { look, shape } of terrain) {
            const centre = { x: scenario.width - shape.centre.x, y: scenario.depth - shape.centre.y };
            expect(terrain).toContainEqual(
              expect.objectContaining({ look, shape: expect.objectContaining({ centre }) }),
            );
            expect(terrain.filter((other) => gapBetween(shape, other.shape) < 0)).toHaveLength(1);
          }
        }
      },
    );
  },
);

it('draws a town on the plots that a host has laid out, and says so in the rules', () => {
  const [scenario] = disks.scenarios;
  const layout = {
    ...table(disks, [
      { look: 'building', at: [5, 10] },
      { look: 'terrain', at: [25, 20] },
    ]),
    custom: true,
  };
  const { state } = disks.rules.start(
    { scenario, layout, forces: [disks.forces[0], disks.forces[5]] },
    new SeededDice(1),
  );
  expect(state.table.terrain.slice(3).map(({ kind, shape }) => [kind, shape.centre])).toEqual([
    ['building', { x: 12_700, y: 25_400 }],
    ['terrain', { x: 63_500, y: 50_800 }],
  ]);
  expect(JSON.stringify(disks.rulebook(scenario, layout))).toContain('1 Building and 1 Terrain are drawn');
});
