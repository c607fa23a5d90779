import fc from 'fast-check';

/** Names that a lookup in a plain object finds, and other text that code tends to trip on. */
export const awkwardText = fc.oneof(
  fc.constantFrom(
    '',
    '__proto__',
    'constructor',
    'toString',
    'length',
    '*',
    '\0',
    '../..',
    "'; --",
    '%',
    '\ud800',
  ),
  fc.string({ unit: 'binary' }),
  fc.constant('x'.repeat(3000)),
);

const awkwardNumber = fc.constantFrom(
  -1,
  0,
  0.5,
  2 ** 31 - 1,
  -(2 ** 31),
  2 ** 31,
  2 ** 53,
  1e308,
  Number.NaN,
  1 / 0,
);

export const junk = fc.oneof(
  awkwardText,
  awkwardNumber,
  fc.constantFrom(undefined, null, true, [], {}, [[]], { toString: 1, valueOf: 1 }, { length: 1e9 }),
  fc.jsonValue({ maxDepth: 3 }),
);

/** The value with junk in place of the whole, or of one part at any depth. Often the junk is of the right type. */
export function spoil(value: unknown): fc.Arbitrary<unknown> {
  if (typeof value === 'string') return fc.oneof(awkwardText, junk);
  if (typeof value === 'number') return fc.oneof(awkwardNumber, junk);
  const parts = Object.entries(value ?? {}).map(([key, part]) => ({
    weight: 4,
    arbitrary: spoil(part).map((spoilt) => Object.assign(structuredClone(value), { [key]: spoilt })),
  }));
  return fc.oneof({ weight: 1, arbitrary: junk }, ...parts);
}

export function spoilAny(values: readonly unknown[]): fc.Arbitrary<unknown> {
  return fc.oneof(...values.map(spoil));
}

/** The bytes cut short, with one changed, or with noise after the first. */
export function garble(bytes: Uint8Array): fc.Arbitrary<Uint8Array> {
  const place = fc.nat(Math.max(0, bytes.length - 1));
  return fc.oneof(
    place.map((end) => Uint8Array.from(bytes).slice(0, end)),
    fc
      .tuple(place, fc.nat(255))
      .map(([at, byte]) => Uint8Array.from(bytes, (old, index) => (index === at ? byte : old))),
    fc.uint8Array({ maxLength: 40 }).map((noise) => Uint8Array.of(bytes[0], ...noise)),
  );
}
