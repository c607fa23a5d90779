import type { Model, Token } from '@sandtable/systems/skirmish';
import type { Art } from '../../skin.ts';
import { paintGround } from './ground.ts';
import { paintPiece } from './pieces.ts';
import { paintTerrain } from './terrain.ts';

export const art: Art<Model | Token> = { paintGround, paintTerrain, paintPiece };
