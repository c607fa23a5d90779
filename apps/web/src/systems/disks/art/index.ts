import { loadLettering } from '../../paint/lettering.ts';
import type { Art } from '../../skin.ts';
import { paintTerrain } from './deeds/index.ts';
import { paintGround } from './grounds/index.ts';
import { paintPiece } from './pieces/index.ts';

await loadLettering();

export const art: Art = { paintGround, paintTerrain, paintPiece };
