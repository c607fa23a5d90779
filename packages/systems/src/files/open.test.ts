import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { findingText, loadSystems, openEither, openFile, textOf, writeForce } from './index.ts';
import FORMAT_1 from './testing/format-1.yaml?raw';
import { dataUrl, EXAMPLES } from './testing/samples.ts';

const systems = await loadSystems();
const CREW = systems[0].formats.force.texts[0];
const DEPOT = EXAMPLES['the-depot-job.yaml'];

async function findingsOf(text: string): Promise<string[]> {
  return (await openEither(text)).findings.map(findingText);
}

describe.each(systems)('$name', ({ formats, forces }) => {
  it.each(forces.map((force, index) => [force.name, force, formats.force.texts[index]]))(
    '%s survives export and import unchanged',
    async (_name, force, text) => {
      const exported = writeForce(parse(text));
      const imported = await openFile(exported, 'force');
      expect(imported).toMatchObject({ findings: [] });
      expect(imported.value).toEqual(force);
      expect(imported.data).toEqual({ format: 1, ...parse(text) });
      expect(writeForce(imported.data)).toBe(exported);
    },
  );
});

it('a crew that was exported in format 1 opens whole', async () => {
  const { findings, data, value } = await openFile(FORMAT_1, 'force');
  expect(findings).toEqual([]);
  expect(value).toMatchObject({
    chems: ['jet', 'psycho'],
    models: [{ name: 'Boss' }, { name: 'Hand' }],
    pictures: [{ unit: 'Boss' }],
  });
  expect(data.story).toMatchObject({
    caps: 21,
    control: [{ points: 2 }],
    games: [{ date: '2026-12-31', score: [4, 2] }],
  });
});

describe('names', () => {
  it.each([
    '<b>Bold</b> & "co"',
    '🐂 Drovers 👨‍👩‍👧',
    'فرسان الصحراء',
    'a: b # c',
    '007',
    'null',
    '*star',
    "[it's]",
    '__proto__',
  ])('%s comes back as typed, with its picture', async (name) => {
    const crew = parse(CREW);
    crew.models[0].name = name;
    const { value } = await openFile(
      writeForce({ pictures: [{ unit: name, image: dataUrl() }], ...crew, name }),
      'force',
    );
    expect(value).toMatchObject({ name, pictures: [{ unit: name, image: dataUrl() }] });
    expect(value.models[0].name).toBe(name);
  });

  it('that look like numbers need no quotes', async () => {
    expect((await openFile(CREW.replace('name: Cook', 'name: 007'), 'force')).value.models[6].name).toBe(
      '007',
    );
  });
});

describe('a file as people really save it', () => {
  const utf16 = (text) => Buffer.from(`\uFEFF${text}`, 'utf16le');
  const shout = (text) =>
    text
      .replace(/\b[\w-]+(?=:)/g, (key) => key.toUpperCase())
      .replace(/((?:RULE|SIDE|LOOK|KIND|TYPE|RANK|SYSTEM|ID): )([\w-]+)/g, (all) => all.toUpperCase());

  it.each([
    ['with a byte order mark and CRLF', (text) => Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`)],
    ['with CR alone', (text) => Buffer.from(text.replaceAll('\n', '\r'))],
    ['with no-break spaces', (text) => Buffer.from(text.replaceAll(' ', '\u00A0'))],
    ['with its numbers in quotes', (text) => Buffer.from(text.replace(/: (\d+)$/gm, ': "$1"'))],
    ['as UTF-16', utf16],
    ['as big-endian UTF-16', (text) => utf16(text).swap16()],
    ['in capitals, with Yes for true', (text) => Buffer.from(shout(text).replaceAll(': true', ': Yes'))],
    [
      'with spaces after each line, and no last line end',
      (text) => Buffer.from(text.replaceAll('\n', '  \n').trimEnd()),
    ],
  ])('%s reads as a clean one', async (_how, save) => {
    const texts = systems.flatMap(({ formats }) => [formats.force.texts[0], formats.scenario.texts.at(-1)]);
    for (const text of texts) {
      const [saved, clean] = [await openEither(textOf(save(text))), await openEither(text)];
      expect(saved.findings).toEqual([]);
      expect(saved.value).toEqual(clean.value);
    }
  });

  it('in an old code page is refused, not misread', async () => {
    const bytes = Buffer.from(DEPOT.replace('The Depot Job', 'Le Dépôt'), 'latin1');
    expect(await findingsOf(textOf(bytes))).toEqual([
      'Line 3: This character cannot be read. Save the file as UTF-8',
    ]);
  });
});

describe('a mistake is named at its line', () => {
  it.each([
    ['rounds: 4', 'ruonds: 4', 'Line 9: ruonds: there is no such key. Did you mean “rounds”?'],
    ['slows: 3', 'slow: 3', 'Line 26: rules[3].slow: there is no such key. Did you mean “slows”?'],
    ['rule: bounty', 'rule: bonty', 'Line 28: rules[5].rule: “bonty” is not known. Did you mean “bounty”?'],
    ['system: skirmish', 'sytem: skirmish', 'Line 4: sytem: there is no such key. Did you mean “system”?'],
    [
      'system: skirmish',
      'system: skirmsh',
      'Line 4: system: “skirmsh” is not known. Did you mean “skirmish”?',
    ],
    ['rule: bounty', 'rul: bounty', 'Line 28: rules[5].rule: is missing. Is “rul” meant for it?'],
    ['rounds: 4', 'rounds: four', 'Line 9: rounds: must be a number'],
    ['rounds: 4', 'rounds: 4\nRounds: 5', 'Line 10: “rounds” is here twice'],
    [
      'rounds: 4',
      'rounds: *many',
      'Line 9: No anchor above is named &many. Put text that begins with * in quotes',
    ],
    ['rounds: 4', 'rounds: 4\nformat: 2', 'Line 10: format: must be 1. A later one needs a newer Sandtable'],
    ['at: [7.5, 12]', 'at: [3, 12]', 'Line 38: layouts[0].terrain[2]: the wrecked truck stands on the road'],
    ['  - { id: road', '\t- { id: road', 'Line 13: This line is indented with a tab. Use spaces'],
    [
      'rounds: 4',
      'rounds: !!js/function "() => 4"',
      'Line 9: Tags such as this mean nothing here. Put text that begins with ! in quotes',
    ],
  ])('%s as %s', async (right, wrong, finding) => {
    expect(await findingsOf(DEPOT.replace(right, wrong))).toEqual([finding]);
  });

  it('in the key that tells a force from a scenario', async () => {
    const { findings } = await openEither(CREW.replace('models:', 'modles:'));
    expect(findings.map(findingText)).toEqual([expect.stringContaining('Did you mean “models”?')]);
  });

  it('but a keyword that is false is no mistake', async () => {
    const without = CREW.replace('pierce: true', 'pierce: no');
    expect(without).not.toBe(CREW);
    expect((await openFile(without, 'force')).findings).toEqual([]);
  });

  it('and a scenario that is only unplayable can still be drawn', async () => {
    const { value } = await openFile(DEPOT.replace('at: [7.5, 12]', 'at: [3, 12]'), 'scenario');
    expect(value.zones).toHaveLength(2);
  });

  it.each([
    ['', /no lines such as/],
    ['{\\rtf1\\ansi name: x}', /rich text/],
    ['\x89PNG\0\0', /not a text file/],
    [DEPOT, /It is a scenario, not a force/],
    [`${CREW}---\n${CREW}`, /a second begins here/],
  ])('what is no force is told so: %#', async (text, cause) => {
    expect((await openFile(text, 'force')).findings.map(findingText)).toEqual([expect.stringMatching(cause)]);
  });
});
