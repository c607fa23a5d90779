import type { FileData, Stories, UnitMerger } from '@sandtable/systems/files';
import { isSameJson } from '../../browser/same-json.ts';
import { FORMAT, type Kind } from '../items.ts';
import { NAME_LINE, nameIn, uniqueName } from '../names.ts';
import { type Checker, loadChecker } from '../validate.ts';
import { CLASH, mergeJson } from './merge-json.ts';

/** Undefined if the changes clash. */
export type Merger = (base: unknown, mine: unknown, theirs: unknown) => { contents: unknown } | undefined;

type Force = { readonly draft: FileData };

const mergeUnit: UnitMerger = (...three) => {
  const merged = mergeJson(...three);
  return merged === CLASH ? undefined : (merged as FileData);
};

/** A game or a Story Phase that the server has added changes what the owner may be editing. Both changes count. */
function settleStory(stories: Stories, base: Force, mine: Force, theirs: Force): [Force, Force, Force] {
  if (stories.progressOf(theirs.draft) <= stories.progressOf(base.draft)) return [base, mine, theirs];
  const settled = stories.reconcile(base.draft, mine.draft, theirs.draft, mergeUnit);
  const settle = (force: Force): Force => ({ ...force, draft: { ...force.draft, ...settled } });
  return [settle(base), settle(mine), settle(theirs)];
}

function mergeIntact(
  kind: Kind,
  { isIntact, system }: Checker,
  ...three: [unknown, unknown, unknown]
): unknown {
  if (!three.every(isIntact)) return CLASH;
  const stories = kind === 'force' && system?.stories;
  const [base, mine, theirs] = stories ? settleStory(stories, ...(three as [Force, Force, Force])) : three;
  return mergeJson(base, mine, theirs);
}

/** `sample` is any version of the item. */
export async function loadMerger(kind: Kind, sample: unknown): Promise<Merger> {
  const checker = await loadChecker(kind, sample);
  return (base, mine, theirs) => {
    if (isSameJson(mine, theirs)) return { contents: theirs };
    // The size that was given last is the one to remember.
    if (kind === 'bases')
      return { contents: { format: FORMAT, sizes: { ...Object(theirs).sizes, ...Object(mine).sizes } } };
    // The table editor cannot take in another's changes.
    if (kind === 'unsaved-table') return undefined;
    const contents = mergeIntact(kind, checker, base, mine, theirs);
    return contents !== CLASH && checker.isIntact(contents) ? { contents } : undefined;
  };
}

/** The contents under another name, such as "Drovers 2", where they have one. */
export function asCopy(contents: unknown): unknown {
  const { source: _source, ...item } = Object(contents);
  const name = uniqueName(nameIn(contents), [nameIn(contents)]);
  if (typeof item.text === 'string')
    return {
      ...item,
      text: item.text.replace(NAME_LINE, (_line: string, quote: string) => `name: ${quote}${name}${quote}`),
    };
  const part = ['draft', 'file'].find((key) => typeof item[key]?.name === 'string');
  return part ? { ...item, [part]: { ...item[part], name } } : contents;
}
