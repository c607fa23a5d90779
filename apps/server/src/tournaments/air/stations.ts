import { hashSecret } from '@sandtable/match';
import type { AirChoice, AirView } from '@sandtable/protocol';
import { channelOf } from '@sandtable/record';
import type { Kysely } from 'kysely';
import { HttpError } from '../../common/http-error.ts';
import { now } from '../../common/time.ts';
import { readSittings, type Sitting } from '../../storage/sittings.ts';
import { findStation, latestChoice, saveChoice } from '../../storage/stations.ts';
import type { Tables } from '../../storage/tables.ts';
import { readTable } from '../../storage/tournament-games.ts';
import type { StoredTournament } from '../../storage/tournaments.ts';
import type { Viewer } from '../viewer.ts';
import type { Showing } from './choice.ts';
import { currentGame, hasLapsed, pinAirsAt } from './current-game.ts';
import { featuredTable } from './featured-table.ts';

const NOT_THE_CASTER = new HttpError(
  403,
  'That is not this event’s caster’s link. It may have been replaced',
);
const NO_SUCH_TABLE = new HttpError(409, 'That game is not at a table of the latest round');
const NOT_OWN_GAME = new HttpError(409, 'Only a game of yours that has begun can be pinned');

type Rounds = readonly {
  readonly isOfChallenges?: boolean | undefined;
  readonly tables: readonly { readonly game: string }[];
}[];

function requireTable(rounds: Rounds, game: string | null): void {
  const current = rounds.filter((round) => round.isOfChallenges || round === rounds.at(-1));
  if (game !== null && !current.some(({ tables }) => tables.some((table) => table.game === game)))
    throw NO_SUCH_TABLE;
}

/** Says what each station has on air, and takes the choices of those who may make them. */
export class Stations {
  constructor(
    private readonly db: Kysely<Tables>,
    private readonly viewer: Viewer,
  ) {}

  /** An event is on air before it has a row, which it needs only for a desk and for choices. */
  async airView(id: string): Promise<AirView> {
    const { db } = this;
    const station = /^\w+$/.test(id) ? await findStation(db, { id }) : undefined;
    const channel = station ? channelOf(station.desk_secret) : null;
    if (station?.player) {
      const { game, isChosen } = await this.showingOf(id, station.player);
      const table = game === null ? undefined : await readTable(db, game);
      return { game, isChosen, event: table?.tournament ?? null, channel };
    }
    const view = await this.viewer.publicView(id);
    return { ...featuredTable(view, await latestChoice(db, id, now()), view.time), event: id, channel };
  }

  /** A caster knows only what the public does, so their choice airs at once. */
  async featureAsCaster(tournament: string, secret: string, game: string | null): Promise<void> {
    const { rounds } = await this.viewer.publicView(tournament);
    const station = await findStation(this.db, { tournament });
    if (!station || hashSecret(secret) !== hashSecret(station.desk_secret)) throw NOT_THE_CASTER;
    requireTable(rounds, game);
    await saveChoice(this.db, tournament, { game, airsAt: now() }, now());
  }

  /** The organiser sees the games live, so their choice airs with whatever prompted it. */
  async featureAsOrganiser({ id, rounds, terms }: StoredTournament, game: string | null): Promise<void> {
    requireTable(rounds, game);
    await saveChoice(this.db, id, { game, airsAt: now() + Math.ceil(1000 * terms.delaySeconds) }, now());
  }

  async pin(id: string, player: string, game: string | null): Promise<void> {
    if (game !== null && (await readSittings(this.db, player, game))[0]?.game !== game) throw NOT_OWN_GAME;
    const { game: onAir, sittings } = await this.showingOf(id, player);
    await saveChoice(this.db, id, { game, airsAt: pinAirsAt(sittings, onAir, now()) }, now());
  }

  /** The player's latest pin, until it has lapsed. */
  async pinOf(id: string, player: string): Promise<AirChoice | null> {
    const pin = await latestChoice(this.db, id);
    return pin?.game && !hasLapsed(await readSittings(this.db, player, pin.game), pin, now()) ? pin : null;
  }

  private async showingOf(id: string, player: string): Promise<Showing & { sittings: Sitting[] }> {
    const time = now();
    const pin = await latestChoice(this.db, id, time);
    const sittings = await readSittings(this.db, player, pin?.game ?? null);
    return { sittings, ...currentGame(sittings, pin, time) };
  }
}
