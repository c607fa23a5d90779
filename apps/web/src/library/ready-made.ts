import { type FileData, type OpenSystem, parseTrusted } from '@sandtable/systems/files';

export interface ForceTemplate {
  readonly id: string;
  readonly name: string;
  readonly draft: FileData;
}

/** The system's ready-made forces, as drafts from which a player can start their own. */
export function readyMadeForces({ forces, formats }: OpenSystem): ForceTemplate[] {
  return forces.map(({ id, name }, index) => {
    const { id: _id, ...file } = parseTrusted(formats.force.texts[index] ?? '');
    return { id, name, draft: { ...file, name: `My ${name}` } };
  });
}
