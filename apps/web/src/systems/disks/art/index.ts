import type { Unit } from '@sandtable/systems/disks';
import { loadLettering } from '../../paint/lettering.ts';
import type { Art } from '../../skin.ts';
import { paintTerrain } from './deeds/index.ts';
import { paintGround } from './grounds/index.ts';
import { paintPiece } from './pieces/index.ts';

await loadLettering();

export const art: Art<Unit> = { paintGround, paintTerrain, paintPiece };
