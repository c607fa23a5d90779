// A force file lists its pictures by unit name. A draft stores each on its unit, so it survives a rename or a copy.
import type { Path } from '@sandtable/engine';
import { type FileData, type ForceFormat, unitsIn } from './formats.ts';

type Change = (unit: FileData, path: Path) => FileData;

/** Changes each unit in those lists, and then its companions. */
function mapUnits(
  holder: FileData,
  keys: readonly string[],
  format: ForceFormat,
  change: Change,
  path: Path = [],
): FileData {
  const inner = path.length === 0 && format.companions ? [format.companions] : [];
  const changed = keys
    .filter((key) => key in holder)
    .map((key) => [
      key,
      unitsIn(holder[key]).map((unit, index) => {
        const place = [...path, key, index];
        return mapUnits(change(Object(unit), place), inner, format, change, place);
      }),
    ]);
  return { ...holder, ...Object.fromEntries(changed) };
}

function nameOf(name: unknown): string {
  return typeof name === 'object' ? '' : String(name ?? '').trim();
}

export function draftOf({ pictures, ...file }: FileData, format: ForceFormat): FileData {
  const unclaimed = [...unitsIn(pictures)];
  return mapUnits(file, format.rosters, format, (unit) => {
    const isOwn = (picture: FileData): boolean => nameOf(picture.unit) === nameOf(unit.name);
    // A force that needs mending may have two pictures of one name, or two with none.
    const index = unclaimed.findIndex(isOwn);
    const picture = (index < 0 ? unitsIn(pictures).find(isOwn) : unclaimed.splice(index, 1)[0])?.image;
    return picture ? { ...unit, picture } : unit;
  });
}

/** The pictures of a draft as its file lists them, each with its unit's place. Units of one name share theirs. */
export function picturesIn(
  draft: FileData,
  format: ForceFormat,
): { path: Path; unit: unknown; image: unknown }[] {
  const found: ReturnType<typeof picturesIn> = [];
  mapUnits(draft, format.rosters, format, (each, path) => {
    const { name: unit, picture: image } = each;
    if (image && !found.some((other) => other.unit === unit && other.image === image))
      found.push({ path, unit, image });
    return each;
  });
  return found;
}

export function fileOf(draft: FileData, format: ForceFormat): FileData {
  const pictures = picturesIn(draft, format).map(({ unit, image }) => ({ unit, image }));
  const file = mapUnits(draft, format.rosters, format, ({ picture: _picture, ...unit }) => unit);
  return pictures.length > 0 ? { ...file, pictures } : file;
}
