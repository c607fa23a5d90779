import type { Model } from '@sandtable/systems/open';
import type { Art } from '../../skin.ts';
import { paintGround } from './ground.ts';
import { paintPiece } from './pieces/index.ts';
import { paintTerrain } from './terrain.ts';

export const art: Art<Model> = { paintGround, paintTerrain, paintPiece };
