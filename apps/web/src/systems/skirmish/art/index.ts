import type { Art } from '../../skin.ts';
import { paintGround } from './ground.ts';
import { paintPiece } from './pieces.ts';
import { paintTerrain } from './terrain.ts';

export const art: Art = { paintGround, paintTerrain, paintPiece };
