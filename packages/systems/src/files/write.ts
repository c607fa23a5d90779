import { Document, isCollection, isPair, isScalar, isSeq, visit, type YAMLMap, type YAMLSeq } from 'yaml';
import { FILE_FORMAT } from './fields.ts';
import type { FileData } from './formats.ts';

const LONGEST_FLOW = 120;
/** A name may hold this, pasted from elsewhere. It is escaped, since the reader takes it for a wrong encoding. */
const GARBLED = '\uFFFD';
/** These keys are written last, since a reader needs them least. */
const LAST_KEYS = ['story', 'pictures'];

function isSmall(node: YAMLMap | YAMLSeq): boolean {
  const hasOnlyLeaves = node.items.every((item) => {
    const value = isPair(item) ? item.value : item;
    return !isCollection(value) || (isSeq(value) && value.items.every(isScalar));
  });
  return hasOnlyLeaves && JSON.stringify(node).length <= LONGEST_FLOW;
}

/** YAML as a person would write it, with each small set of values on one line. */
export function toYaml(data: unknown): string {
  const document = new Document(data, { aliasDuplicateObjects: false });
  visit(document, {
    Collection(key, node) {
      node.flow = key !== null && isSmall(node);
    },
    Scalar(_key, node) {
      if (String(node.value).includes(GARBLED)) node.type = 'QUOTE_DOUBLE';
    },
  });
  return document.toString({ lineWidth: 0 }).replaceAll(GARBLED, '\\uFFFD');
}

export function writeForce(force: FileData): string {
  const entries = Object.entries({ format: FILE_FORMAT, ...force });
  return toYaml(Object.fromEntries(entries.sort(([a], [b]) => LAST_KEYS.indexOf(a) - LAST_KEYS.indexOf(b))));
}
