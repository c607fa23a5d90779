import type { Generated } from 'kysely';
import type { ItemTables } from './item-tables.ts';
import type { RulingTables } from './ruling-tables.ts';
import type { StoryTables } from './story-tables.ts';
import type { TournamentGameTables } from './tournament-game-tables.ts';
import type { TournamentTables } from './tournament-tables.ts';

/** JSON text, in the shape that the game's `format` names. */
type Json = string;

export interface Tables {
  games: {
    id: string;
    format: number;
    lobby: Json;
    created_at: number;
    wake_at: number | null;
    /** In place of `wake_at`, under a clock in days: when the game must next be loaded. */
    due_at: number | null;
    listed_until: number | null;
    /** 1 from when the store is found to be a restored copy until the game has been given fresh dice. */
    restored: Generated<number>;
  };
  revisions: {
    game: string;
    revision: number;
    time: number;
    action: Json;
    events: Json;
    dice_position: number;
    undo: Json;
    /** The seat that must decide next, and a `Progress`. They are for lists, and 0.1.0 wrote neither. */
    awaited: number | null;
    progress: Json | null;
  };
  /** Rows that were in `revisions`, as lines of JSON compressed with Brotli. */
  archives: { game: string; revisions: Uint8Array };
  snapshots: { game: string; revision: number; play: Json };
  pictures: { game: string; id: string; data_url: string };
  /** `series` is a lobby's `hostHash`, which a game shares with its rematches. */
  seat_links: { series: string; original_hash: string; current_hash: string };
  /** One row. */
  store: {
    /** Where a server last found the database, in terms that a copy does not share. Null before the first start. */
    identity: string | null;
    /** SQLite only: 1 once the file holds nothing that 0.1.0 deleted. */
    vacuumed: Generated<number>;
  };
  items: ItemTables['items'];
  item_pictures: ItemTables['item_pictures'];
  story_seats: StoryTables['story_seats'];
  story_credits: StoryTables['story_credits'];
  tournament_games: TournamentGameTables['tournament_games'];
  rulings: RulingTables['rulings'];
  judge_calls: RulingTables['judge_calls'];
  tournaments: TournamentTables['tournaments'];
  tournament_entrants: TournamentTables['tournament_entrants'];
  tournament_files: TournamentTables['tournament_files'];
  players: {
    id: string;
    name: string;
    created_at: number;
    recovery_hash: string | null;
    recovery_made_at: number | null;
  };
  /** Seats whose names have just been removed, for the servers that have their games in memory. */
  name_removals: { series: string; original_hash: string; removed_at: number };
  /** A browser or a script that holds a key to a player. */
  devices: {
    id: string;
    player: string;
    /** For a second key that one browser was given at the same moment, the device of its first. */
    twin_of: string | null;
    key_hash: string;
    label: string;
    added_at: number;
    used_at: number;
    /** The link that it has made for another device to join by. */
    link_hash: string | null;
    link_expires_at: number | null;
  };
  /** A row for each game, except one from 0.1.0 that nobody has claimed or ended since. */
  summaries: {
    game: string;
    series: string;
    /** The original hashes of the people in the two seats. In a lobby, the second is its applicant's. */
    first_hash: string | null;
    second_hash: string | null;
    status: 'waiting' | 'playing' | 'finished';
    /** Null for a draw too. */
    winner: number | null;
    /** The seat that has a `Question` to answer. */
    asked: number | null;
    created_at: number;
    /** Also null for a game that began in 0.1.0. */
    begun_at: Generated<number | null>;
    /** 1 under a clock in days. */
    is_slow: number | null;
    ended_at: number | null;
    /** From when the audience may know all that this row says. Null for a delayed game until it ends. */
    public_at: number | null;
    details: Json;
  };
  /** Also the host of a game of bots, and an applicant. */
  seat_owners: { series: string; original_hash: string; player: string };
  /** The secrets that each device is known to have. Each opens its seat for as long as it has a row. */
  device_secrets: { series: string; secret_hash: string; device: string; original_hash: string };
  /** The secrets that were revoked in the last minute or so, which may still have connections. */
  revocations: { series: string; secret_hash: string; revoked_at: number };
  /** The revision up to which a seat has seen a game, or of which it has been sent each kind of notice. */
  seat_marks: { game: string; seat: number; kind: 'seen' | 'move' | 'reminder'; revision: number };
  /** One row, once any browser has asked for notices. */
  push_keys: { id: number; public_key: string; private_key: string };
  /** `contact` is this server's address, as the push service is told it. */
  push_subscriptions: { device: string; endpoint: string; p256dh: string; auth: string; contact: string };
  /** It has either an event or a player. */
  stations: { id: string; tournament: string | null; player: string | null; desk_secret: string };
  /** The game that was featured or pinned, and when that takes effect. */
  station_choices: { station: string; airs_at: number; game: string | null };
  pulse: { alive_at: number };
  outages: { down_at: number; up_at: number };
  chat: { id: Generated<number>; game: string; line: Json; conversation: string | null };
  challenges: {
    game: string;
    player: string;
    /** Null while a taker waits for the host's answer, which keeps it off the list. */
    terms: Json | null;
    is_live: number;
    posted_at: number;
    expires_at: number;
  };
}
