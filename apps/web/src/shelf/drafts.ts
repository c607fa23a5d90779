// A file lists its pictures by name, at its end. A draft has each on its unit, so that it follows a renaming or a copy.
import { type FileData, type ForceFormat, unitsIn } from '@sandtable/systems/files';

function mapUnits(force: FileData, { rosters }: ForceFormat, change: (unit: FileData) => FileData): FileData {
  const changed = rosters.filter((key) => key in force).map((key) => [key, unitsIn(force[key]).map(change)]);
  return { ...force, ...Object.fromEntries(changed) };
}

export function draftOf({ pictures, ...file }: FileData, format: ForceFormat): FileData {
  const images = new Map(unitsIn(pictures).map(({ unit, image }) => [String(unit).trim(), image]));
  return mapUnits(file, format, (unit) => {
    const picture = images.get(String(unit.name).trim());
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
