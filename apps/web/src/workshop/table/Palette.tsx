import type { Scenery, TerrainFile } from '@sandtable/systems/files';
import type { VNode } from 'preact';
import type { Kit } from '../../pages/parts/kit.ts';
import { capitalised } from '../form/Field.tsx';
import { Sprite } from './Sprite.tsx';

/** A button for each kind of terrain, which adds one. */
export function Palette({
  kit,
  scenery,
  onAdd,
}: {
  kit: Kit;
  scenery: Scenery;
  onAdd(piece: TerrainFile): void;
}): VNode {
  return (
    <fieldset>
      <legend>
        <b>Add</b>
      </legend>
      <div class="palette">
        {Object.entries(scenery.looks).map(([look, { name, kind, size }]) => {
          const piece: TerrainFile = { look, at: [0, 0], ...(!scenery.byLot && { size }) };
          const sample = scenery.lay(kit.scenario, { name, terrain: [piece] }).terrain.at(-1);
          return (
            <button key={look} type="button" aria-label={`Add ${name}`} onClick={() => onAdd(piece)}>
              {sample && <Sprite art={kit.art} piece={sample} />}
              <span>
                {capitalised(name)} {kind !== look && <small class="muted">{kind}</small>}
              </span>
            </button>
          );
        })}
      </div>
    </fieldset>
  );
}
