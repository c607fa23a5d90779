// Hands a list to the reader of its format.
import { excerpt } from '../../files/complaints.ts';
import { textOf } from '../../files/yaml-file.ts';
import { LIST_LIMITS, LIST_TOO_LARGE, refuse, refuseTooManyUnits } from '../limits.ts';
import type { ArmyList } from '../list.ts';
import { withoutColours } from '../words.ts';
import { isArmyForge, readArmyForge } from './army-forge.ts';
import { readRoster } from './roster.ts';
import { isSandtableFile, JSON_START, ROSTER, XML } from './sniff.ts';
import { readTextList } from './text/index.ts';
import { isTree, parseJson, type Tree } from './tree.ts';
import { parseXmlTree } from './xml.ts';
import { isZip, unzip } from './zip.ts';

const JSON_KEY = /"(name|units|selections)": ?["[]/;
/** A chat program puts these round a block of text. */
const FENCES = /^```\w*\n|```$/g;
const NOT_LISTS: readonly (readonly [start: RegExp, cause: string])[] = [
  [/^$/, 'It is empty'],
  [/^%PDF-/, 'It is a PDF. Copy its text and paste that, or export the list from its builder'],
  [/^\{\\rtf/, 'It is rich text. Copy its text and paste that, or save it as plain text'],
  [
    /^<(!doctype html|html)/i,
    'It is a web page. Copy its text and paste that, or export the roster as .rosz or .json',
  ],
  [
    /^https?:\S+$/,
    'It is a link, and Sandtable fetches nothing from other sites. Export the list from its builder',
  ],
  [/\0/, 'It is not a roster, an Army Forge export or text'],
];

function readTree(data: unknown): ArmyList {
  const tree: Tree = isTree(data) ? data : {};
  if (isTree(tree.roster)) return readRoster(tree.roster);
  if (isArmyForge(tree)) return readArmyForge(tree);
  if (isTree(tree.catalogue) || isTree(tree.gameSystem))
    refuse(
      'It is a catalogue of all that an army may take, and not a list. Build a roster from it, and export that',
    );
  return refuse('It is not a BattleScribe or New Recruit roster, nor an Army Forge export');
}

/** The text of the one roster in a zip, under any name. */
function zippedRoster(zip: Uint8Array): string {
  const files = unzip(zip).map(({ name, bytes }) => ({ name, bytes, text: textOf(bytes) }));
  const rosters = files.filter(({ text }) => ROSTER.test(text));
  const inner = rosters.length === 0 && files.find(({ bytes }) => isZip(bytes));
  if (inner) refuse(`Its zip holds another, “${excerpt(inner.name)}”. Unzip it, and import that file`);
  const [first, second] = rosters.length === 0 && files.length === 1 ? files : rosters;
  if (!first) refuse('Its zip holds no roster');
  if (second)
    refuse(
      `Its zip holds more than one roster, such as “${excerpt(first.name)}” and “${excerpt(second.name)}”. Unzip it, and pick one`,
    );
  return first.text;
}

function readText(text: string): ArmyList {
  for (const [start, cause] of NOT_LISTS) if (start.test(text)) refuse(cause);
  if (XML.test(text)) return readTree(parseXmlTree(text));
  if (JSON_START.test(text)) return readTree(parseJson(text));
  if (ROSTER.test(text) || JSON_KEY.test(text))
    refuse(
      'It has part of an export, or an export after other text. Give the whole export, and nothing else',
    );
  return readTextList(text);
}

/** Throws an `Unreadable` that names the cause. */
export function readList(bytes: Uint8Array): ArmyList {
  if (bytes.length > LIST_LIMITS.bytes) refuse(LIST_TOO_LARGE);
  if (isSandtableFile(bytes)) refuse('It is already in Sandtable’s own format, and needs no importing');
  const text = withoutColours(isZip(bytes) ? zippedRoster(bytes) : textOf(bytes));
  const list = readText(text.trim().replace(FENCES, '').trim());
  const { units } = list;
  if (units.length === 0) refuse('No units were found in it');
  refuseTooManyUnits(units.length);
  const isCount = (count: number): boolean =>
    Number.isInteger(count) && count >= 1 && count <= LIST_LIMITS.models;
  const miscounted = units.find(({ kinds }) => kinds.some(({ count }) => count !== null && !isCount(count)));
  if (miscounted)
    refuse(
      `“${excerpt(miscounted.name)}” must have from 1 to ${LIST_LIMITS.models.toLocaleString('en')} models of each kind`,
    );
  return list;
}
