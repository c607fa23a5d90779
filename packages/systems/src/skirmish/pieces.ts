import type { PieceId, Seat, Terrain, Zone } from '@sandtable/engine';
import type { Box } from '@sandtable/geometry';
import type { Draft } from 'immer';
import { MAX_FATIGUE, type Model, type SkirmishState, type Token, type TokenKind } from './state.ts';

export function modelOf(state: SkirmishState, id: PieceId | undefined): Model {
  const piece = state.pieces[id ?? ''];
  if (piece?.kind !== 'model') throw new Error(`${id} is not a model`);
  return piece;
}

export function tokenOf(state: SkirmishState, id: PieceId | undefined): Token {
  const piece = state.pieces[id ?? ''];
  if (!piece || piece.kind === 'model') throw new Error(`${id} is not a token`);
  return piece;
}

/** The same model, inside a change. */
export function editModel(state: Draft<SkirmishState>, id: PieceId): Draft<Model> {
  return modelOf(state, id) as Draft<Model>;
}

export function editToken(state: Draft<SkirmishState>, id: PieceId): Draft<Token> {
  return tokenOf(state, id) as Draft<Token>;
}

/** The tokens of one kind that are on the table. */
export function tokens(state: SkirmishState, kind: TokenKind): Token[] {
  return Object.values(state.pieces).filter((piece): piece is Token => piece.kind === kind && !!piece.at);
}

export function terrain(state: SkirmishState, kind: 'tall' | 'low'): Terrain[] {
  return state.table.terrain.filter((piece) => piece.kind === kind);
}

export function setupAreas(state: SkirmishState, seat: Seat): Zone<Box>[] {
  return state.table.zones.filter((zone) => zone.seat === seat);
}

export function isExhausted(model: Model): boolean {
  return model.fatigue >= MAX_FATIGUE;
}

export function isChampion(model: Model): boolean {
  return model.profile.rank !== 'grunt';
}
