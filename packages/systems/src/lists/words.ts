// Comparing and shortening the names that lists use.

/** The same for “Bane-chant”, “bane chant” and “Bane Chant!”. */
export function keyOf(name: string): string {
  return name
    .toLowerCase()
    .replaceAll('&', 'and')
    .replace(/[^\p{L}\p{N}]/gu, '');
}

/** A name's words in lower case, each without a plural's ending. */
export function stemsOf(name: string): string[] {
  const words = name.toLowerCase().match(/\p{L}+/gu) ?? [];
  return words.map((word) =>
    word
      .replace(/ies$/, 'y')
      .replace(/ves$/, 'f')
      .replace(/men$/, 'man')
      .replace(/e?[sz]?$/, ''),
  );
}

/** Text that is copied from a terminal may have the codes of its colours. */
export function withoutColours(text: string): string {
  // biome-ignore lint/suspicious/noControlCharactersInRegex: each code starts with an escape.
  return text.replace(/\u001b\[[\d;:]*[A-Za-z]/g, '');
}

export function oneLine(text: string): string {
  return withoutColours(text)
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}

export function shortened(text: string, longest: number): string {
  // Cutting may have split a surrogate pair.
  return text.length <= longest
    ? text
    : `${text
        .slice(0, longest - 1)
        .replace(/\p{Cs}$/u, '')
        .trimEnd()}…`;
}

/** Empty, or only a dash. */
export function isBlank(value: string): boolean {
  return /^[\s\-–—]*$/.test(value);
}

/** Splits at the commas, semicolons and line ends that are outside all brackets. */
export function splitList(text: string): string[] {
  const parts = [''];
  let depth = 0;
  for (const character of text) {
    if ('([<'.includes(character)) depth += 1;
    if (')]>'.includes(character)) depth = Math.max(0, depth - 1);
    if (depth === 0 && ',;\n'.includes(character)) parts.push('');
    else parts[parts.length - 1] += character;
  }
  return parts.map(oneLine).filter((part) => !isBlank(part));
}

/** Finds a rule's record by its name, in any case, number or spelling of English. */
export function finderOf<T extends { readonly name: string }>(
  records: Readonly<Record<string, T>>,
): (name: string) => { id: string; record: T } | undefined {
  const loosely = (name: string): string =>
    stemsOf(name.replaceAll('&', ' and ').replace(/['’]/g, ''))
      .join('')
      .replaceAll('our', 'or')
      .replace(/is$/, 'iz');
  const entries = Object.entries(records).flatMap(([id, record]) =>
    [id, record.name].map((name) => [loosely(name), { id, record }] as const),
  );
  const found = new Map(entries);
  return (name) => found.get(loosely(name));
}
