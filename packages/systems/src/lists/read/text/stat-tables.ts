// A Kings of War list as text from a printed page: a name, a heading of stats, and a row for each unit of that name.
// Such text often loses its line breaks, so the headings and the rows are found first, and the rest from between them.
import { sum } from '../../../common/sum.ts';
import { type ArmyList, BARE, type ListUnit, type Option, plainOption, type Remark } from '../../list.ts';
import { rangeOfWeaponNamed, ruleNamed } from '../../regiments/names.ts';
import { ANY_TYPE } from '../../regiments/ranks.ts';
import { oneLine } from '../../words.ts';
import { baseSizeIn } from '../base-size.ts';
import { numberFrom, trimmed } from './line.ts';

const HEADING = /(?:Unit\sSize\s)?\b(Sp\sMe\sRa\sDe(?:\s(?:US|Att?|Ne|Ht?|Pts)\b){2,6})/gi;
const CELL = String.raw`\s\[?((?:\d?D\d(?: ?\+ ?\d{1,2})?|[-–\d]{1,4}(?:\+|/\d{1,2})?))\]?`;
const TYPE = String.raw`Hero(?: ?\([\w ]{2,20}\))?|${ANY_TYPE}`;
/** A row may start with its type, if its heading has none. */
const SIZE = String.raw`(?:^(${TYPE}) )?(?:(Troop|Regiment|Horde|Legion)\s?(?:\((\d{1,3})\))?|\(?\b(1)\b\)?)(?: Spellcaster:? \d)?(?:\s\[\d+\])?`;
const TYPE_AT_END = new RegExp(String.raw`(?:^|\s)(${TYPE})$`, 'i');
const TOTAL =
  /(?:\n(\d{3,4})|\btotal(?: points)?:? (\d[\d,]{2,4})|\[(\d{3,4}) ?\/ ?\d+\])(?= ?(?:pts|points)?(?:\n|$))/i;
/** A dash inside brackets, as in “Rallying (1 - Dwarf only)”, starts no option. */
const OPTION_MARK = /(?:^|\s)[-–—•] (?=\p{L})(?![^()]{0,80}\))/u;
const RULES_AFTER_OPTIONS = /^(\n- .*?)(\nspecial(?: rules)?: .*)$/is;
/** Between one row and the next there are a few lines. More is the rules' text that ends the page. */
const LONGEST_GAP = 2000;

interface Heading {
  readonly name: string;
  readonly type: string;
}

/** How many words at the start of some text are a rule of the unit before. */
function ruleLength(words: readonly string[]): number {
  const isRule = (text: string): boolean => (ruleNamed(text) ?? rangeOfWeaponNamed(text)) !== undefined;
  return [3, 2, 1].find((length) => length <= words.length && isRule(words.slice(0, length).join(' '))) ?? 0;
}

/** The text before a heading is the end of the unit before, and then a name and a type. */
function splitHeading(text: string): Heading & { readonly before: string } {
  const type = TYPE_AT_END.exec(text.slice(-40))?.[1] ?? '';
  const rest = text.slice(0, text.length - type.length).trimEnd();
  const line = rest.lastIndexOf('\n');
  const lastLine = rest.slice(line + 1);
  // Lines have been run together only if this one starts at the row, or has the marks of a list of rules.
  const isWhole =
    (line >= 0 || !text.startsWith(' ')) && !OPTION_MARK.test(lastLine) && !/\(\d\)|!/.test(lastLine);
  const cut = isWhole && line >= 0 ? 0 : (/^.*([,!)]|\s\d+\b)/.exec(lastLine)?.[0].length ?? 0);
  const words = lastLine.slice(cut).trim().split(' ');
  const mayBeRule = !isWhole && (cut === 0 || lastLine[cut - 1] === ',');
  const name = words.slice(mayBeRule ? ruleLength(words) : 0).join(' ');
  return { before: rest.slice(0, rest.length - name.length), name, type };
}

/** Its price ends its first line, though a line that was broken may leave the price in the middle. */
function optionOf(text: string): Option {
  const price = / \[?(\d{1,3})\]?$/.exec(text) ?? / \[?(\d{1,3})\]?(?= )/.exec(text);
  const name = price ? text.slice(0, price.index) + text.slice(price.index + price[0].length) : text;
  return plainOption(trimmed(name), Number(price?.[1] ?? 0));
}

function unitOf(
  heading: Heading,
  columns: readonly string[],
  row: RegExpMatchArray,
  after: string,
): ListUnit {
  const [, type = heading.type, size = '', models, alone, ...cells] = row;
  const [ruleText = '', ...optionTexts] = after
    .replace(/\n(?=.{1,80} \[\d+\](\n|$))/g, '\n- ')
    .replace(RULES_AFTER_OPTIONS, '$2$1')
    .split(OPTION_MARK)
    .map(oneLine);
  const [special = '', keywords = ''] = ruleText.replace(/^special( rules)?: /i, '').split(/\bkeywords?: /i);
  const options = optionTexts.map(optionOf);
  const figures = columns.map((name, index) => ({ name, value: cells[index] ?? '' }));
  const isPrice = ({ name }: { name: string }): boolean => /^pts$/i.test(name);
  const price = figures.find(isPrice);
  const stats = [
    { name: 'Type', value: type },
    { name: 'Size', value: size },
    ...figures.filter((stat) => !isPrice(stat)),
    { name: 'Key', value: trimmed(keywords) },
    { name: 'Special', value: trimmed(special) },
  ];
  const name = heading.name || oneLine(`${type} ${size}`) || 'Unit';
  const count = Number(models ?? alone) || null;
  const base = baseSizeIn(/base size:? ?\(?([\dx× ]+)/i.exec(special)?.[1] ?? '', 'rectangle');
  return {
    ...BARE,
    name,
    points: price ? (Number(price.value) || 0) + sum(options, ({ points }) => points) : null,
    keywords: [],
    kinds: [{ ...BARE, name, count, base, options, profile: { name, type: 'Profile', stats } }],
  };
}

/** Undefined if the text has no such headings. */
export function readStatTables(raw: string): ArmyList | undefined {
  const whole = raw.replace(/[^\S\n]+/g, ' ').replace(/ ?\n\s*/g, '\n');
  const [preamble = '', ...parts] = whole.split(HEADING);
  if (parts.length === 0) return undefined;
  const remarks: Remark[] = [];
  const units: ListUnit[] = [];
  const first = splitHeading(preamble.trim());
  let heading: Heading = first;
  let total = TOTAL.exec(first.before);
  for (let index = 0; index < parts.length; index += 2) {
    const columns = (parts[index] ?? '').split(/\s/);
    const body = (parts[index + 1] ?? '').trimEnd();
    const rows = [...body.matchAll(new RegExp(SIZE + CELL.repeat(columns.length), 'gim'))];
    const ends = rows.map((row) => row.index + row[0].length);
    const gaps = ends.map((end, place) => body.slice(end, rows[place + 1]?.index));
    let [last, next]: [string, Heading] = [gaps.pop() ?? body, heading];
    if (index + 2 < parts.length) ({ before: last, ...next } = splitHeading(last.slice(-LONGEST_GAP)));
    else {
      const found = TOTAL.exec(last) ?? /\s(\d{4})$/.exec(last);
      const [end, skipped] = [found?.index ?? LONGEST_GAP, found?.[0].length ?? 0];
      const unread = oneLine(last.slice(end + skipped));
      if (unread)
        remarks.push({
          kind: 'left-out',
          text: `The text after the last unit, from “${unread.slice(0, 40)}”.`,
        });
      [last, total] = [last.slice(0, end), total ?? found];
    }
    const found = rows.map((row, place) =>
      unitOf(heading, columns, row, (gaps[place] ?? last).slice(0, LONGEST_GAP)),
    );
    if (found.length === 0)
      remarks.push({ kind: 'left-out', unit: heading.name, text: 'Its row of stats could not be read.' });
    if (!heading.name)
      remarks.push(
        ...found.map(
          ({ name }): Remark => ({ kind: 'guessed', unit: name, text: 'The text has no name for it.' }),
        ),
      );
    units.push(...found);
    heading = next;
  }
  const [title = '', ...others] = first.before.replace(TOTAL, '').split('\n').map(oneLine);
  const skipped = others.filter(Boolean).join(' ');
  if (skipped)
    remarks.unshift({
      kind: 'left-out',
      text: `The text before the first unit, from “${skipped.slice(0, 40)}”.`,
    });
  const stated = total?.slice(1).find(Boolean);
  return {
    name: title || null,
    game: 'Kings of War',
    format: 'a list in text',
    total: stated ? numberFrom(stated) : null,
    units,
    options: [],
    remarks,
  };
}
