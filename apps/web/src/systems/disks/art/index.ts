import type { Unit } from '@sandtable/systems/disks';
import type { Art } from '../../skin.ts';
import { paintTerrain } from './deeds/index.ts';
import { paintGround } from './grounds/index.ts';
import { paintPiece } from './pieces/index.ts';

export const art: Art<Unit> = { paintGround, paintTerrain, paintPiece };
