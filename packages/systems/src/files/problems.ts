// For saying why a file that is well formed still cannot be played.
import type { Path, Problem } from '@sandtable/engine';

/** A list of that one problem if the condition holds, and otherwise an empty list. */
export function problemIf(isSo: boolean, path: Path, text: string): Problem[] {
  return isSo ? [{ path, text }] : [];
}

/** A problem for each value that has come before. */
export function repeats(
  values: readonly unknown[],
  pathOf: (index: number) => Path,
  text: string,
): Problem[] {
  return values.flatMap((value, index) => problemIf(values.indexOf(value) < index, pathOf(index), text));
}

export function repeatedNames(items: readonly { readonly name: string }[], path: Path): Problem[] {
  const names = items.map(({ name }) => name);
  return repeats(names, (index) => [...path, index, 'name'], 'each needs a name of its own');
}

export function repeatedRules(rules: readonly { readonly rule: string }[]): Problem[] {
  const names = rules.map(({ rule }) => rule);
  return repeats(names, (index) => ['rules', index], 'no rule may be named twice');
}
