import { newSecret, newSeed } from '@sandtable/match';
import type { Kysely, Migration } from 'kysely';

interface Games {
  games: { id: string; format: number; lobby: string };
}

interface OldLobby {
  readonly chairs: readonly { occupant: { secretHash?: string }; wantsRematch: boolean }[];
  readonly rematch: string | null;
}

function upgraded(lobby: OldLobby): object {
  return {
    version: '',
    fastForward: false,
    ...lobby,
    chairs: lobby.chairs.map(({ wantsRematch, ...chair }) => ({
      ...chair,
      rematchShare: wantsRematch ? '' : null,
    })),
    rematchSeed: newSeed(),
    rematchTime: lobby.rematch ? 0 : null,
    // The first person seated was the creator. A game of bots gets a host that nobody holds.
    hostHash: lobby.chairs.find(({ occupant }) => occupant.secretHash)?.occupant.secretHash ?? newSecret(),
    clockMinutes: 0,
    proposal: null,
    audience: { delaySeconds: 0, public: false, chat: true, muted: [] },
  };
}

/** From format 1 to 2: a lobby gains a host, an audience, clocks, proposals, and a seed for a rematch. */
export const addAudience: Migration = {
  async up(games: Kysely<Games>): Promise<void> {
    await games.schema.alterTable('games').addColumn('listed_until', 'bigint').execute();
    await games.schema.createIndex('games_by_listed_until').on('games').column('listed_until').execute();
    for (const { id, lobby } of await games
      .selectFrom('games')
      .selectAll()
      .where('format', '=', 1)
      .execute()) {
      const row = upgradedRow(lobby);
      if (row) await games.updateTable('games').set(row).where('id', '=', id).execute();
    }
  },
};

/** A damaged game is left as it is, so that it does not keep the others from opening. */
function upgradedRow(lobby: string): { format: number; lobby: string } | undefined {
  try {
    return { format: 2, lobby: JSON.stringify(upgraded(JSON.parse(lobby))) };
  } catch {
    return undefined;
  }
}
