import type { Correction, Seat } from '@sandtable/engine';
import { degrees } from '@sandtable/geometry';
import { pointAt, type Spot } from './measures.ts';

export function moving(piece: string, to: Spot, facing?: number): Correction {
  return { kind: 'move', piece, at: pointAt(to), ...(facing !== undefined && { facing: degrees(facing) }) };
}

export function setting(piece: string, counter: string, value: number): Correction {
  return { kind: 'counter', piece, counter, value };
}

export function giving(seat: Seat, points: number): Correction {
  return { kind: 'score', seat, points };
}
