import { audienceBody, connectBody, historyQuery, joinBody, newGameBody } from '@sandtable/protocol/requests';
import fc from 'fast-check';
import { expect } from 'vitest';
import { awkwardText, garble, spoil } from './spoil.ts';
import type { Target } from './target.ts';

type Call = [path: string, init?: RequestInit];

const ENCODINGS = [
  { 'content-encoding': 'gzip' },
  { 'content-encoding': 'br' },
  { 'content-encoding': 'rot13' },
  { 'content-type': 'application/json; charset=utf-16' },
  { 'content-type': 'application/json; charset=ebcdic' },
  { origin: 'null' },
];

/** Spoilt bodies that break the schema, or in which one of these fields is no longer what it must be. */
function posts(path: string, schema, good: object, ...vital: string[]): fc.Arbitrary<Call> {
  function isBad(body = '{}'): boolean {
    const { data } = schema.safeParse(JSON.parse(body));
    return !data || vital.some((field) => data[field] && data[field] !== good[field]);
  }
  const bodies = spoil(good).map((body) => JSON.stringify(body));
  return bodies.filter(isBad).map((body) => [path, { method: 'POST', body }]);
}

function calls({ id, secret, lobby }: Target): fc.Arbitrary<Call> {
  const plan = {
    scenario: 'trapped',
    seats: ['human'],
    paceMs: 20,
    name: 'Ann',
    delaySeconds: 0,
    layout: undefined,
  };
  const guest = { invitation: lobby.invitation, secret: 's'.repeat(22), name: 'Bob', force: undefined };
  const choices = { secret: lobby.secret, public: true, delaySeconds: 1, mute: 'any' };
  const inPath = awkwardText.map((text) => encodeURIComponent(text.toWellFormed()));
  const connect = `games/${id}/connect`;
  return fc.oneof(
    posts('games', newGameBody, plan, 'scenario', 'layout'),
    posts(`games/${lobby.id}/join`, joinBody, guest, 'invitation', 'force'),
    posts(`games/${lobby.id}/audience`, audienceBody, choices, 'secret'),
    ...['connect', 'summary', 'record'].map((route) =>
      posts(`games/${id}/${route}`, connectBody, { secret }, 'secret'),
    ),
    garble(Buffer.from('{"secret":"wrong"}')).map((body) => [connect, { method: 'POST', body }]),
    fc.constantFrom(...ENCODINGS).map((headers) => [connect, { method: 'POST', headers, body: '{}' }]),
    fc.tuple(inPath, fc.constantFrom('history', 'record')).map(([game, route]) => [`games/${game}/${route}`]),
    inPath
      .filter((after) => !historyQuery.safeParse({ after: decodeURIComponent(after) }).success)
      .map((after) => [`games/${id}/history?after=${after}`]),
    fc.constantFrom('PUT', 'DELETE', 'PATCH').map((method) => [`games/${id}`, { method }]),
  );
}

/** Each is the caller's fault, and is answered with a sentence. */
export async function pesterHttp(target: Target): Promise<void> {
  for (const [path, init] of target.sample(calls(target), 50)) {
    const response = await fetch(`${target.venue.url}api/${path}`, init);
    expect([Math.floor(response.status / 100), await response.json()], JSON.stringify([path, init])).toEqual([
      4,
      { error: expect.any(String) },
    ]);
  }
}
