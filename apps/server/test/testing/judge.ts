import { randomUUID } from 'node:crypto';
import type { Organiser } from './tournaments.ts';

/** An organiser's rulings at one table. `rules` must succeed, and gives the judge's view. */
export function judgeOf({ visitor, secret }: Organiser, game: string) {
  const path = `games/${game}/judge/rulings`;
  const body = (kind: string, terms: object) => ({ secret, id: randomUUID(), kind, ...terms });
  return {
    rules: (kind: string, terms = {}) => visitor.ok(path, body(kind, terms)),
    tries: (kind: string, terms = {}) => visitor.call(path, body(kind, terms)),
  };
}
