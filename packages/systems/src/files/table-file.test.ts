import { inches } from '@sandtable/geometry';
import { expect, it } from 'vitest';
import { editableTable, findingText, openEither, writeTable } from './index.ts';
import { dataUrl } from './testing/samples.ts';

const shack = { look: 'shack', at: [12, 7], size: [6, 2], angle: 90 };
const table = {
  system: 'skirmish',
  width: inches(36),
  depth: inches(24),
  file: { name: 'Pink Flats', symmetric: true, terrain: [shack], mat: dataUrl() },
};

it('a table survives export and import, with its mat', async () => {
  const { kind, findings, value } = await openEither(writeTable(table));
  expect({ kind, findings, value }).toEqual({ kind: 'table', findings: [], value: table });
});

it('a table with problems names them, and can be opened as it was', async () => {
  const faulty = { ...table, file: { name: '', terrain: [{ ...shack, at: [-3, 7] }] } };
  const { system, data, findings } = await openEither(writeTable(faulty));
  expect(findings.map(findingText)).toEqual([
    expect.stringMatching(/^Line 4: name: may not be empty/),
    expect.stringMatching(/^Line 6: .*must be at least 0/),
  ]);
  expect(editableTable(system, data)).toEqual(faulty);
});

it('a table with a piece that cannot be drawn is beyond the editor', async () => {
  const { system, data, findings } = await openEither(writeTable(table).replace('shack', 'shak'));
  expect(findings[0].text).toContain('Did you mean “shack”?');
  expect(editableTable(system, data)).toBeUndefined();
});
