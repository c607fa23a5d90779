import { textOf } from '../../files/yaml-file.ts';
import { LIST_LIMITS } from '../limits.ts';
import { isZip } from './zip.ts';

export const XML = /^<[?!a-z]/i;
export const JSON_START = /^(\{|\[\s*[[{"])/;
export const ROSTER = /<(\w+:)?roster[\s>]|"roster"\s*:/;
const YAML_LINE = /^\s*(#|(- )?(\{ ?)?[a-z][\w-]*:(\s|$))/;

/** Whether it is a force, a scenario or a table in our own format, even one with mistakes. */
export function isSandtableFile(bytes: Uint8Array): boolean {
  if (isZip(bytes)) return false;
  const text = textOf(bytes.subarray(0, LIST_LIMITS.characters)).trim();
  if (XML.test(text) || ROSTER.test(text)) return false;
  if (JSON_START.test(text)) return /[{,]\s*"?system"?\s*:/i.test(text);
  const lines = text.split('\n').filter((line) => line.trim());
  const keyed = lines.filter((line) => YAML_LINE.test(line));
  return /^system: *["']?\w+["']? *(#.*)?$/im.test(text) || keyed.length > 0.6 * lines.length;
}
