// Telling which model is which, when its owner may have renamed, edited or copied it.

interface Likeness {
  readonly id?: number | undefined;
  readonly name: string;
  readonly rating: number;
  readonly stats: Readonly<Record<string, number>>;
}

type Clue = (was: Likeness, now: Likeness) => boolean;

const hasSameId: Clue = (was, now) => was.id !== undefined && was.id === now.id;
const hasSameName: Clue = (was, now) => was.name?.trim() === now.name?.trim();
const hasSameNumbers: Clue = (was, now) =>
  was.rating === now.rating &&
  Object.entries(was.stats ?? {}).every(([stat, value]) => now.stats?.[stat] === value);

/** For each model that there `was`, the one that it is `now`, if it is still there. */
export function recognise<M extends Likeness>(
  was: readonly Likeness[],
  now: readonly M[],
): (M | undefined)[] {
  const found: (M | undefined)[] = was.map(() => undefined);
  // The builder's copy of a model has its id. Any other that is missing has gone, whoever has its name.
  const isUnnumbered = (model: Likeness): boolean =>
    model.id === undefined || was.some((other) => other !== model && other.id === model.id);
  const clues: Clue[] = [
    (a, b) => hasSameId(a, b) && hasSameName(a, b),
    hasSameId,
    (a, b) => isUnnumbered(a) && hasSameName(a, b),
    (a, b) => isUnnumbered(a) && hasSameNumbers(a, b),
  ];
  for (const clue of clues)
    for (const [index, model] of was.entries())
      found[index] ??= now.find((each) => !found.includes(each) && clue(model, each));
  return found;
}

export function nextId(used: readonly { readonly id?: number | undefined }[]): number {
  return 1 + Math.max(0, ...used.map(({ id }) => id ?? 0));
}

/** Gives an id to each model that has none of its own. Those that are `taken` are never given again. */
export function numbered<M extends { readonly id?: number | undefined }>(
  models: readonly M[],
  taken: readonly { readonly id: number }[],
): (M & { id: number })[] {
  let next = nextId([...models, ...taken]);
  return models.map((model, index) => {
    const isOwn = model.id !== undefined && models.findIndex(({ id }) => id === model.id) === index;
    return { ...model, id: isOwn ? model.id : next++ };
  });
}
