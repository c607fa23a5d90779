import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { LIST_LIMITS } from '../limits.ts';
import { checkPoints, summaryOf } from '../summary.ts';
import { asXml, asZip, FORGE_EXPORT, HARBOUR_WATCH } from '../testing/index.ts';
import { read, rows } from '../testing/read.ts';
import { profile, roster, selection } from '../testing/rosters.ts';
import { isSandtableFile } from './sniff.ts';

const XML = asXml(HARBOUR_WATCH);
const body = (name: string) => profile('Unit', name, { M: 5, T: 3, W: 1 });
const only = (...selections: Record<string, unknown>[]) => asXml(roster('', '', {}, { selections }));

test('a roster’s models are found whatever their type, and every nested cost is added', () => {
  expect(rows(XML)).toEqual([
    ['Old <b>Maud</b>', 1, 80],
    ['Dockhands', 10, 100],
    ['Beacon', 0, 20],
    ['Outrider Patrol', 4, 105],
    ['Bosun', 6, 95],
    ['Gull Keeper', 1, 50],
  ]);
  expect(checkPoints(read(XML))).toEqual({
    isOff: false,
    text: '460 points were read, 10 of them for choices of the whole army, which is the list’s own total.',
  });
});

test.each([
  ['zipped', asZip(HARBOUR_WATCH)],
  [
    'zipped on a Mac',
    zipSync({
      'a/': {},
      '__MACOSX/._a.ros': strToU8('<roster>'),
      'a.ros': strToU8(XML),
      'read me': strToU8('Hi'),
    }),
  ],
  ['as JSON', JSON.stringify({ roster: HARBOUR_WATCH })],
  ['with a BOM and CRLF', `\uFEFF${XML.replaceAll('\n', '\r\n')}`],
  ['in a chat’s code block', `\`\`\`json\n${JSON.stringify({ roster: HARBOUR_WATCH })}\n\`\`\`\n`],
  ['in UTF-16', Buffer.from(`\uFEFF${XML}`, 'utf16le')],
  ['with a prefix', XML.replace(/<(\/?)(?=\w)/g, '<$1bs:').replace('xmlns', 'xmlns:bs')],
])('it reads the same %s', (_how, source) => {
  expect(read(source)).toEqual(read(XML));
});

test('models may be sold in lots, or follow a leader', () => {
  const lots = selection(
    'unit',
    'Levy',
    { profiles: [body('Levy')] },
    selection('model', '10 Levy', { number: 2 }),
  );
  const followed = selection(
    'unit',
    'Tinker',
    { profiles: [body('Tinker')] },
    selection('model', 'Drone', { number: 2, profiles: [body('Drone')] }),
  );
  const numbered = selection('unit', 'Pikes (20) Regiment', { profiles: [body('Pikes')] });
  expect(rows(only(lots, followed, numbered))).toEqual([
    ['Levy', 20, null],
    ['Tinker', 3, null],
    ['Pikes (20) Regiment', 20, null],
  ]);
});

test('a roster from before BattleScribe 2.01 has its selections under categories', () => {
  const old = `<roster name="Old" points="35.0"><forces><force><categories><category name="Core"><selections>
    <selection name="Scouts" number="3" points="30.0" type="model"><profiles><profile name="Scout" profileTypeName="Unit">
    <characteristics><characteristic name="M" value="6"/><characteristic name="T" value="3"/><characteristic name="W" value="1"/>
    </characteristics></profile></profiles></selection></selections></category></categories></force></forces></roster>`;
  expect(rows(old)).toEqual([['Scouts', 3, 30]]);
  expect(read(old).units[0]?.kinds[0]?.profile?.stats[0]).toEqual({ name: 'M', value: '6' });
  expect(checkPoints(read(old))).toMatchObject({
    isOff: true,
    text: expect.stringContaining('35, which is 5 more'),
  });
});

test('an Army Forge export is priced by each option’s cost for that unit', () => {
  const list = read(JSON.stringify(FORGE_EXPORT));
  expect(summaryOf(list)).toEqual({
    name: 'Moth Swarm',
    points: 205,
    units: [
      { name: 'Larvae', models: 5, points: 95 },
      { name: 'Dusk', models: 1, points: 110 },
    ],
  });
  const [larvae, rider] = list.units.map(({ kinds }) => kinds[0]);
  expect(larvae?.options.map(({ name }) => name)).toEqual(['Claws', 'Spit']);
  expect(larvae?.rules).toEqual([{ name: 'Dusty', text: 'Leaves a cloud.' }]);
  expect(rider?.base).toEqual({ shape: 'oval', width: 35, depth: 60 });
  expect(rider?.rules).toContainEqual({ name: 'Joined to', text: 'Larvae' });
});

test('the halves of a combined unit are one unit, and its experience is kept', () => {
  const [larvae] = FORGE_EXPORT.units;
  const first = { ...larvae, combined: true };
  const units = [first, { ...first, selectionId: 's3', joinToUnit: 's1', xp: 7 }];
  const text = JSON.stringify({ ...FORGE_EXPORT, units });
  expect(rows(text)).toEqual([['Larvae', 10, 190]]);
  expect(read(text).units[0].kinds[1].rules).toContainEqual({ name: 'XP', text: '7' });
  expect(read(text).remarks).toMatchObject([{ unit: 'Larvae', text: expect.stringContaining('combined') }]);
});

/** Its header says that it holds 100 bytes. */
function falseZip() {
  const zip = zipSync({ a: new Uint8Array(LIST_LIMITS.bytes + 1) }, { level: 1 });
  new DataView(zip.buffer).setUint32(22, 100, true);
  return zip;
}

test.each([
  ['It is empty', ' \n'],
  ['an export after other text', `Here it is:\n${JSON.stringify(FORGE_EXPORT, null, 1)}`],
  ['It is a PDF', '%PDF-1.7'],
  ['It is a web page', '<!DOCTYPE html><html>'],
  ['It is a link', 'https://example.com/list'],
  ['It is a catalogue', '<catalogue name="All"><rules/></catalogue>'],
  ['It is an Army Forge save', JSON.stringify({ list: { units: [{ id: 'a', selectionId: 'b' }] } })],
  ['It is not a BattleScribe', '{"units": 4}'],
  ['It is not a roster, an Army Forge export or text', new Uint8Array([137, 80, 78, 71, 0, 0])],
  ['It is already in Sandtable’s own format', 'system: open\nname: Mine'],
  ['The roster is empty', '<roster name="New"><forces><force/></forces></roster>'],
  ['Its XML is damaged or cut short', XML.slice(0, 900)],
  ['Its JSON is damaged or cut short', '{"roster": {'],
  ['Its zip is damaged', asZip(HARBOUR_WATCH).subarray(0, 300)],
  ['Its zip holds no roster', zipSync({ a: strToU8('a'), b: strToU8('b') })],
  ['“a.rosz”. Unzip it', zipSync({ 'a.rosz': asZip(HARBOUR_WATCH) })],
  ['Its zip holds more than one roster', zipSync({ a: strToU8(XML), b: strToU8(XML) })],
  ['Its zip holds over 16 MB', falseZip()],
  ['It is over 16 MB', new Uint8Array(LIST_LIMITS.bytes + 1)],
  ['It defines XML entities', '<!DOCTYPE r [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]><roster name="&b;"/>'],
  ['nested more than 100 deep', `<roster>${'<a>'.repeat(200)}${'</a>'.repeat(200)}</roster>`],
  ['nested more than 100 deep', `<roster>${'<a>'.repeat(100_000)}${'</a>'.repeat(100_000)}</roster>`],
  ['nested more than 100 deep', `{"roster":${'['.repeat(200)}${']'.repeat(200)}}`],
  ['must have from 1 to 1,000 models', only(selection('model', 'Ants', { number: 1e9 }))],
  ['more than 300 units', 'Ant (5 pts)\n'.repeat(301)],
  ['more than 500,000 XML tags', `<roster>${'<a/>'.repeat(500_000)}</roster>`],
  ['It is a spreadsheet', 'Unit;Points\nAnts;50'],
  ['more than 200,000 characters', 'Ant (5 pts)\n'.repeat(20_000)],
  ['No units were found', 'Dear Sam,\nSee you on Friday.'],
])('refused: %s', (cause, source) => {
  expect(() => read(source)).toThrow(cause);
});

test('our own files are told from lists, even with mistakes', () => {
  const isOurs = (text: string) => isSandtableFile(strToU8(text));
  expect(['name: [Half done\nrules:', 'SYSTEM: Open\nNAME: A', '{"system": "open"}'].map(isOurs)).toEqual([
    true,
    true,
    true,
  ]);
  expect([XML, 'Captain: 60 pts\nRules: Brave', JSON.stringify(FORGE_EXPORT)].map(isOurs)).toEqual([
    false,
    false,
    false,
  ]);
});
