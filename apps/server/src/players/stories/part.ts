import type { PlayerPart } from '../part.ts';

/** The stories themselves are in the library. This is only which force played which games. */
export const storiesPart: PlayerPart = {
  name: 'forcesInGames',
  download: (db, player) =>
    db
      .selectFrom('story_seats')
      .innerJoin('summaries', 'summaries.series', 'story_seats.series')
      .select(['game', 'key as force'])
      .where('player', '=', player)
      .execute(),
  merge: (db, from, into) => [db.updateTable('story_seats').set({ player: into }).where('player', '=', from)],
};
