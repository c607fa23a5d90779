import type { PlayerPart } from './part.ts';

export const challengesPart: PlayerPart = {
  name: 'challenges',
  download: (db, player) =>
    db
      .selectFrom('challenges')
      .select(['game', 'posted_at as postedAt'])
      .where('player', '=', player)
      .execute(),
  merge: (db, from, into) => [db.updateTable('challenges').set({ player: into }).where('player', '=', from)],
  forgetName: (db, player) => [db.deleteFrom('challenges').where('player', '=', player)],
};
