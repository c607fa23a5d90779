import type { Unit } from '@sandtable/systems/disks';
import { loadFont } from '../../paint/text.ts';
import type { Art } from '../../skin.ts';
import { paintTerrain } from './deeds/index.ts';
import { paintGround } from './grounds/index.ts';
import { paintPiece } from './pieces/index.ts';

await loadFont();

export const art: Art<Unit> = { paintGround, paintTerrain, paintPiece };
