import type { Token, Unit } from '@sandtable/systems/regiments';
import { loadFont } from '../../paint/text.ts';
import type { Art } from '../../skin.ts';
import { paintGround } from './ground.ts';
import { paintPiece } from './pieces/index.ts';
import { paintTerrain } from './terrain/index.ts';

await loadFont();

export const art: Art<Unit | Token> = { paintGround, paintTerrain, paintPiece };
