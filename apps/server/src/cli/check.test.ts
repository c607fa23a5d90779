import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { FILE_LIMITS, loadSystem, UNIT_PICTURE, writeForce } from '@sandtable/systems/files';
import { dataUrl, EXAMPLES, png } from '@sandtable/systems/files/testing';
import { afterAll, describe, expect, inject, test } from 'vitest';
import { parse } from 'yaml';

const bundle = inject('bundle');
const folder = mkdtempSync(join(tmpdir(), 'sandtable-cli-'));
afterAll(() => rmSync(folder, { recursive: true }));
const [CREW] = (await loadSystem('skirmish')).formats.force.texts;
const DEPOT = EXAMPLES['the-depot-job.yaml'];

/** With little memory and a deadline, so that a file which ran away with either would have no status. */
function check(text: string, name = 'mine.yaml') {
  writeFileSync(join(folder, name), text);
  const options = { cwd: folder, env: {}, encoding: 'utf8', timeout: 60_000 } as const;
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ['--max-old-space-size=160', bundle, 'check', name],
    options,
  );
  return { status, stdout, stderr };
}

test('says what a scenario holds', () => {
  expect(check(DEPOT, 'DEPOT.YML')).toEqual({
    status: 0,
    stderr: '',
    stdout: [
      'The Depot Job: a Skirmish scenario for 2 players.',
      'Table: 30″ × 24″, with 2 zones and 4 fixed tokens',
      'Rules: search-tokens, deploy, deploy, carry, get-out, bounty, last-out, story-outcome',
      'Layout: The Depot, 10 pieces\n',
    ].join('\n'),
  });
});

test('says what a force holds', () => {
  expect(check(CREW).stdout).toMatch(
    /^Dust Drovers: a Skirmish crew\.\nRating 224 of 250, .*\n {2}Trail Boss \(46\)\n/,
  );
});

test('gives each problem with its place, and no control characters', () => {
  expect(check(DEPOT.replace('rounds: 4', 'rounds: 0').replace('slows', '"slow\\e"'))).toEqual({
    status: 1,
    stdout: '',
    stderr: [
      'mine.yaml:9:1: rounds: must be at least 1',
      'mine.yaml:26:30: rules[3].slow : there is no such key. Did you mean “slows”?\n',
    ].join('\n'),
  });
});

describe('a file just past a limit is refused for it, and one at the limit is not', () => {
  const crew = parse(CREW);
  const extra = (value: string) => `system: skirmish\nmodels: ${value}`;
  const pictured = (picture) =>
    writeForce({ ...crew, pictures: [{ unit: 'Cook', image: dataUrl(png(picture)) }] });
  const models = (length) =>
    Array.from({ length }, (_, index) => ({
      ...crew.models[index === 0 ? 0 : 1],
      name: `Hand ${index}`,
      rating: 1,
    }));

  test.each([
    [
      'size',
      FILE_LIMITS.bytes,
      (bytes) => `${CREW}#`.concat('x'.repeat(bytes - Buffer.byteLength(CREW) - 1)),
      /over 2 MB/,
    ],
    [
      'nesting',
      FILE_LIMITS.nesting,
      (deep) => extra('['.repeat(deep - 1) + ']'.repeat(deep - 1)),
      /nested more than 12/,
    ],
    ['aliases', FILE_LIMITS.aliases, (many) => extra(`[&a 1${',*a'.repeat(many)}]`), /more than 500 aliases/],
    ['values', FILE_LIMITS.values, (many) => extra(`[${'1,'.repeat(many - 3)}]`), /more than 20,000 values/],
    ['tokens', FILE_LIMITS.tokens, (many) => '\n'.repeat(many), /more than 150,000 words/],
    ['models', 20, (many) => writeForce({ ...crew, models: models(many) }), /at most 20 entries/],
    ['a picture’s bytes', UNIT_PICTURE.bytes, (bytes) => pictured({ bytes }), /at most 32 KB/],
    ['a picture’s pixels', UNIT_PICTURE.pixels, (height) => pictured({ height }), /at most 512 pixels/],
  ])('%s', (_what, limit, fileOf, refusal) => {
    expect(check(fileOf(limit + 1))).toEqual({
      status: 1,
      stdout: '',
      stderr: expect.stringMatching(refusal),
    });
    const { status, stderr } = check(fileOf(limit));
    expect([0, 1]).toContain(status);
    expect(stderr).not.toMatch(refusal);
    expect(stderr).not.toMatch(/fault/);
  });

  const laughs = [...'abcdefghi'].map(
    (name, index, all) => `&${name} [${(index ? `*${all[index - 1]},` : '1,').repeat(30)}]`,
  );
  const svg = dataUrl(Buffer.from('<svg xmlns="http://www.w3.org/2000/svg"/>'), 'png');

  test.each([
    ['aliases of aliases', extra(`[${laughs}]`), /more than 20,000 values/],
    ['an alias inside its own anchor', extra('&a [*a]'), /nested more than 12/],
    ['a million brackets', extra('['.repeat(1_000_000)), /nested more than 12/],
    ['a million dashes', `${'- '.repeat(1_000_000)}x`, /nested more than 12/],
    [
      'many keys',
      `${extra('[]')}\n${Array.from({ length: 19_000 }, (_, key) => `k${key}: 1\n`).join('')}`,
      /no such key/,
    ],
    [
      'a drawing that says it is a PNG',
      writeForce({ ...crew, pictures: [{ unit: 'Cook', image: svg }] }),
      /PNG, JPEG or WebP/,
    ],
    [
      'a picture on another site',
      `${CREW}pictures: [{ unit: Cook, image: "https://example.org/a.png" }]`,
      /base64 data URL/,
    ],
  ])('%s', (_what, text, refusal) => {
    const { status, stderr } = check(text);
    expect([status, stderr]).toEqual([1, expect.stringMatching(refusal)]);
    expect(stderr.length).toBeLessThan(10_000);
  });
});
