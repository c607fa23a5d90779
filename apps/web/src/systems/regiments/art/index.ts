import type { Token, Unit } from '@sandtable/systems/regiments';
import type { Art } from '../../skin.ts';
import { paintGround } from './ground.ts';
import { paintPiece } from './pieces/index.ts';
import { paintTerrain } from './terrain/index.ts';

export const art: Art<Unit | Token> = { paintGround, paintTerrain, paintPiece };
