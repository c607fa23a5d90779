// A force file lists its pictures by unit name. A draft stores each on its unit, so it survives a rename or a copy.
import { type FileData, type ForceFormat, unitsIn } from '@sandtable/systems/files';

function mapUnits(force: FileData, { rosters }: ForceFormat, change: (unit: FileData) => FileData): FileData {
  const changed = rosters.filter((key) => key in force).map((key) => [key, unitsIn(force[key]).map(change)]);
  return { ...force, ...Object.fromEntries(changed) };
}

function nameOf(name: unknown): string {
  return typeof name === 'object' ? '' : String(name ?? '').trim();
}

export function draftOf({ pictures, ...file }: FileData, format: ForceFormat): FileData {
  const unclaimed = [...unitsIn(pictures)];
  return mapUnits(file, format, (unit) => {
    // A force that needs mending may have two units of one name, or two with none.
    const index = unclaimed.findIndex((picture) => nameOf(picture.unit) === nameOf(unit.name));
    const picture = index < 0 ? undefined : unclaimed.splice(index, 1)[0]?.image;
    return picture ? { ...unit, picture } : unit;
  });
}

export function fileOf(draft: FileData, format: ForceFormat): FileData {
  const pictures = format.rosters
    .flatMap((key) => unitsIn(draft[key]))
    .flatMap(({ name, picture }) => (picture ? { unit: name, image: picture } : []));
  const file = mapUnits(draft, format, ({ picture: _picture, ...unit }) => unit);
  return pictures.length > 0 ? { ...file, pictures } : file;
}
