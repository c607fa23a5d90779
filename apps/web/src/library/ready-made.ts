import { type FileData, type OpenSystem, parseTrusted } from '@sandtable/systems/files';

export interface ForceTemplate {
  readonly id: string;
  readonly name: string;
  readonly draft: FileData;
}

/** What a force of one's own can begin as. */
export function readyMadeForces({ forces, formats }: OpenSystem): ForceTemplate[] {
  return forces.map(({ id, name }, index) => {
    const { id: _id, ...file } = parseTrusted(formats.force.texts[index] ?? '');
    return { id, name, draft: { ...file, name: `My ${name}` } };
  });
}
