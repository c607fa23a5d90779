// The judge's requests, and a player's call for the judge.
import type { SeatReservation } from '@colyseus/sdk';
import type { Seat } from '@sandtable/engine';
import type { JudgeView, RulingBody } from '@sandtable/protocol';
import type { TableResult } from '@sandtable/tournament';
import { secretsFor } from '../storage/seats.ts';
import { gamePath } from './api.ts';
import { call } from './call.ts';
import type { Without } from './store.ts';
import { tournamentPath } from './tournaments.ts';

/** A table, and the organiser's secret. The event's maker needs none. */
export interface Judged {
  readonly game: string;
  readonly secret: string | undefined;
}

export type Ruling = Without<RulingBody, 'secret'>;
export type RulingTerms = Without<Ruling, 'id' | 'reason'>;

function asJudge<T = JudgeView>(
  { game, secret }: Judged,
  path: string,
  body = {},
  signal?: AbortSignal,
): Promise<T> {
  return call(`${gamePath(game)}/judge${path}`, { secret, ...body }, signal);
}

export function getJudgeView(table: Judged, signal?: AbortSignal): Promise<JudgeView> {
  return asJudge(table, '', {}, signal);
}

export function reserveForJudge(table: Judged, signal: AbortSignal): Promise<SeatReservation> {
  return asJudge(table, '/connect', {}, signal);
}

export function makeRuling(table: Judged, ruling: Ruling): Promise<JudgeView> {
  return asJudge(table, '/rulings', ruling);
}

export function sayAsJudge(table: Judged, text: string): Promise<JudgeView> {
  return asJudge(table, '/chat', { text });
}

export function answerCall(table: Judged, seat: Seat): Promise<JudgeView> {
  return asJudge(table, '/answer', { seat });
}

export function ruleWithoutGame(
  tournament: string,
  { game, secret }: Judged,
  ruling: { id: string; reason: string; result: TableResult },
): Promise<unknown> {
  return call(`${tournamentPath(tournament)}/tables/${encodeURIComponent(game)}/result`, {
    secret,
    ...ruling,
  });
}

export function callJudge(game: string, asked: { text: string } | { withdraw: true }): Promise<unknown> {
  return call(`${gamePath(game)}/judge-call`, { secret: secretsFor(game)[0], ...asked });
}
