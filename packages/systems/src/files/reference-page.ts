// Writes docs/reference.md. What several systems have is described once, with how they differ.
import type { OpenSystem } from './formats.ts';
import { type Parameter, type Reference, referenceOf, type Section } from './reference.ts';

/** Something as each system has it, by the system's name. */
type BySystem<T> = readonly (readonly [system: string, value: T])[];

const INTRODUCTION = `# Scenario reference

\`npm run schemas\` writes this page from the schemas. Distances are in inches, from the table’s top left corner.
The editor’s **Reference** tab has the same for one game.`;

const WORDS_NOTE =
  'Where the games differ only in a word, this page says unit, round and deployment zone. ' +
  'A skirmish has models and Setup Areas, and squads call a round a turn.';

const SYNONYMS: readonly (readonly [RegExp, string])[] = [
  [/\bmodel/g, 'unit'],
  [/\b(Round|turn)\b/g, 'round'],
  [/Setup Area/g, 'deployment zone'],
];

/** The lists of words that many keys take, each by one key that takes it. */
const WORD_LISTS = { 'a side': 'side', 'a measure': 'by', 'a kind': 'kind' };

function inCommonWords(text: string): string {
  return SYNONYMS.reduce((changed, [pattern, word]) => changed.replace(pattern, word), text);
}

/** Gathers each system's items by a name, in the order that they first come. */
function gathered<T>(lists: BySystem<readonly T[]>, nameOf: (item: T) => string): BySystem<T>[] {
  const all = lists.flatMap(([system, items]) => items.map((item) => [system, item] as const));
  const names = new Set(all.map(([, item]) => nameOf(item)));
  return [...names].map((name) => all.filter(([, item]) => nameOf(item) === name));
}

function mapped<T, U>(values: BySystem<T>, change: (value: T, system: string) => U): BySystem<U> {
  return values.map(([system, value]) => [system, change(value, system)]);
}

function namesOf(values: BySystem<unknown>): string {
  return values.map(([system]) => system).join(', ');
}

/** One text if the systems agree, and otherwise each with the names of those that have it. */
function merged(texts: BySystem<string>): string {
  const versions = gathered(
    mapped(texts, (text) => [text]),
    inCommonWords,
  );
  const textOf = (version: BySystem<string>): string =>
    (version.find(([, text]) => text === inCommonWords(text)) ?? version[0])?.[1] ?? '';
  return versions
    .map((each) => (versions.length > 1 ? `_${namesOf(each)}:_ ` : '') + textOf(each))
    .join('<br>');
}

function table(heads: readonly string[], rows: readonly (readonly string[])[]): string {
  const lines = [heads, heads.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`);
  return rows.length > 0 ? lines.join('\n') : '';
}

function wordList({ groups }: Reference, key: string): string | undefined {
  const parameter = groups.flatMap(({ parameters }) => parameters).find((each) => each.key === key);
  return parameter?.takes.replace(/ \(.*/, '');
}

class Page {
  private readonly references: BySystem<Reference>;

  constructor(systems: readonly OpenSystem[]) {
    this.references = systems.map((system) => [system.name, referenceOf(system)]);
  }

  get text(): string {
    const { references } = this;
    const withBlocks = references.filter(([, { blocks }]) => blocks.length > 0);
    const words = withBlocks.map(([system, reference]) => [
      system,
      ...Object.values(WORD_LISTS).map((key) => wordList(reference, key) ?? 'none'),
    ]);
    const paragraphs = [
      INTRODUCTION,
      WORDS_NOTE,
      table(['Game', 'A side', 'A measure', 'A kind'], words),
      '## The file',
      this.parameters(mapped(references, ({ keys }) => keys)),
      ...this.sections(references, 'parts'),
      '## Blocks',
      `The rules that these games share: ${namesOf(withBlocks)}.`,
      ...this.sections(withBlocks, 'blocks'),
      '## Keys that blocks share',
      ...this.sections(withBlocks, 'groups'),
      ...references
        .filter(([, { modules }]) => modules.length > 0)
        .flatMap((own) => [`## ${own[0]} rules`, ...this.sections([own], 'modules')]),
    ];
    return `${paragraphs.filter(Boolean).join('\n\n')}\n`;
  }

  private inWordLists(takes: string, system: string): string {
    const reference = new Map(this.references).get(system);
    return Object.entries(WORD_LISTS).reduce((text, [name, key]) => {
      const list = reference && wordList(reference, key);
      return list ? text.replace(list, name) : text;
    }, takes);
  }

  private parameters(lists: BySystem<readonly Parameter[]>): string {
    const rows = gathered(lists, ({ key }) => key).map((each) => [
      `\`${each[0]?.[1].key}\`${each.length < lists.length ? ` _(${namesOf(each)})_` : ''}`,
      merged(
        mapped(each, ({ takes }, system) => (each.length > 1 ? this.inWordLists(takes, system) : takes)),
      ),
      merged(mapped(each, ({ meaning }) => meaning)),
    ]);
    return table(['Key', 'Takes', 'Meaning'], rows);
  }

  private sections(references: BySystem<Reference>, kind: Exclude<keyof Reference, 'keys'>): string[] {
    // Setup Areas and deployment zones have the same keys, and share a section.
    const nameOf = ({ title, parameters }: Section): string =>
      kind === 'parts' ? parameters.map(({ key }) => key).join() : title;
    const all = gathered(
      mapped(references, (reference) => reference[kind]),
      nameOf,
    );
    return all.flatMap((each) => {
      const titles = new Set(each.map(([, { title }]) => (kind === 'groups' ? title : `\`${title}\``)));
      const groups = [...new Set(each.flatMap(([, section]) => section.groups))];
      const links = groups.map((title) => `[${title}](#${title.toLowerCase()})`);
      const sentences = [
        merged(mapped(each, ({ meaning }) => `${meaning}.`)),
        each.length < references.length && `Only in: ${namesOf(each)}.`,
        links.length > 0 && `It also takes the keys of: ${links.join(', ')}.`,
      ];
      return [
        `### ${[...titles].join(' and ')}`,
        sentences.filter(Boolean).join(sentences[0]?.toString().includes('<br>') ? '<br>' : ' '),
        this.parameters(mapped(each, ({ parameters }) => parameters)),
      ];
    });
  }
}

export function referencePage(systems: readonly OpenSystem[]): string {
  return new Page(systems).text;
}
