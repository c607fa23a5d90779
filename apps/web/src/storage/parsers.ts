// Small parsers for stored values, any of which may be corrupt. Zod is too large to load on a first visit.

/** Returns the valid parts of a value, or undefined if there are none. */
export type Parser<T> = (value: unknown) => T | undefined;

export const flag: Parser<boolean> = (value) => (typeof value === 'boolean' ? value : undefined);
export const number: Parser<number> = (value) => (Number.isFinite(value) ? (value as number) : undefined);
export const text: Parser<string> = (value) => (typeof value === 'string' ? value : undefined);

/** A secret or a share. The server rejects a whole request that has a malformed one. */
export const token: Parser<string> = (value) => text(value)?.match(/^.{1,200}$/)?.[0];

export function oneOf<const T>(...choices: T[]): Parser<T> {
  return (value) => choices.find((choice) => choice === value);
}

/** A bad item is left out. */
export function listOf<T>(item: Parser<T>): Parser<T[]> {
  return (value) => (Array.isArray(value) ? value.map(item).filter((each) => each !== undefined) : undefined);
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function mapValues<T>(
  object: object,
  read: (value: unknown, key: string) => T | undefined,
): Record<string, T> {
  const entries = Object.entries(object).map(([key, value]) => [key, read(value, key)]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

/** A bad entry is left out. */
export function recordOf<T>(entry: Parser<T>): Parser<Record<string, T>> {
  return (value) => (isObject(value) ? mapValues(value, entry) : undefined);
}

/** A bad field is left out; a bad `required` one fails the whole object. Fields with no parser pass unchanged. */
export function objectOf<T>(
  parsers: { readonly [Key in keyof T]?: Parser<T[Key]> },
  required: readonly (keyof T & string)[] = [],
): Parser<T> {
  const known = new Map(Object.entries(parsers) as [string, Parser<unknown>][]);
  return (value) => {
    if (!isObject(value)) return undefined;
    const fields = mapValues(value, (field, key) => (known.has(key) ? known.get(key)?.(field) : field));
    return required.every((key) => key in fields) ? (fields as T) : undefined;
  };
}

export function parse<T>(json: string | undefined, parser: Parser<T>): T | undefined {
  try {
    return parser(JSON.parse(json ?? ''));
  } catch {
    return undefined;
  }
}
