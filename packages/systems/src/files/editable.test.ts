import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { isEditable, loadSystems, openEither, writeForce } from './index.ts';

const systems = await loadSystems();

/** The path of each plain value. */
function leavesOf(value, path = []) {
  if (typeof value !== 'object' || value === null) return [path];
  return Object.entries(value).flatMap(([key, part]) => leavesOf(part, [...path, key]));
}

function changed(force, path, change) {
  const copy = structuredClone(force);
  const parent = path.slice(0, -1).reduce((part, key) => part[key], copy);
  parent[path.at(-1)] = change(parent[path.at(-1)]);
  return copy;
}

describe.each(systems)('a $name force', ({ formats: { force: format } }) => {
  const { id: _id, ...whole } = parse(format.texts[0]);
  const [roster] = format.rosters;
  const force = {
    ...whole,
    ...Object.fromEntries(format.rosters.map((key) => [key, whole[key].slice(0, 1)])),
  };
  const fields = leavesOf(force).filter(([key]) => key !== 'system' && key !== 'format');

  it('can be imported and mended after any field was emptied or put out of range', async () => {
    const slips = [(value) => (typeof value === 'string' ? '' : undefined), () => -1.5];
    for (const path of fields) {
      for (const slip of slips) {
        const { kind, data } = await openEither(writeForce(changed(force, path, slip)));
        expect([path, kind, isEditable(format, data)]).toEqual([path, 'force', true]);
      }
    }
  });

  it.each([
    ['an unknown key', { colour: 'red' }],
    ['a later format', { format: 2 }],
    ['text for its units', { [roster]: 'none' }],
    ['a unit that is nothing', { [roster]: [null] }],
  ])('with %s is beyond the builder', (_what, changes) => {
    expect(isEditable(format, { ...force, ...changes })).toBe(false);
  });
});

it('a crew whose history is broken is beyond the builder', () => {
  const format = systems[0].formats.force;
  expect(isEditable(format, { ...parse(format.texts[0]), story: { games: [{ id: 'a' }] } })).toBe(false);
});

it('a name with the replacement character comes back as typed', async () => {
  const name = 'Caf\uFFFD \\ crew';
  const opened = await openEither(writeForce({ ...parse(systems[0].formats.force.texts[0]), name }));
  expect(opened).toMatchObject({ findings: [], value: { name } });
});
