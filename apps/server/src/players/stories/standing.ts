import type { Seat } from '@sandtable/engine';
import type { StoryStanding } from '@sandtable/protocol';
import type { Kysely } from 'kysely';
import type { LiveGame } from '../../games/live-game.ts';
import { findForce, storiesOf } from '../../storage/saved-force.ts';
import { isOwed } from '../../storage/story-credits.ts';
import { fieldingOf, findStorySeat } from '../../storage/story-seats.ts';
import type { Tables } from '../../storage/tables.ts';
import type { Creditor } from './creditor.ts';

interface Asker {
  readonly game: LiveGame;
  readonly seat: Seat;
  /** A seat's link may be in other hands than its force's owner's. */
  readonly player: string | undefined;
}

/** A credit that is still owed is made first, so that the answer has it. */
export async function standingOf(
  db: Kysely<Tables>,
  creditor: Creditor,
  asker: Asker,
): Promise<StoryStanding> {
  const { match, system } = asker.game;
  const chair = match.lobby.chairs[asker.seat];
  const [stories, fielding] = [storiesOf(system), fieldingOf(match.lobby, chair)];
  const none = { canKeep: false, isDue: false };
  if (!stories || !fielding) return none;
  const storySeat = await findStorySeat(db, fielding);
  if (!storySeat) return { ...none, canKeep: !chair.force.custom };
  if (storySeat.player !== asker.player) return none;

  const credit = { game: match.id, original_hash: fielding.original_hash };
  const isDue = (await isOwed(db, credit)) && !(await creditor.tryCredit(credit));
  const item = await findForce(db, storySeat, system);
  if (!item) return none;
  const { draft } = item.contents;
  const told = stories.gamesOf(draft).find((past) => past?.id === match.id);
  const game = told && { location: told.location, gains: told.gains, isFriendly: told.isFriendly };
  const hasPhase = !!(await stories.loadCampaign()).stepOf(draft);
  return {
    ...none,
    isDue,
    force: { key: item.key, name: String(draft.name), isInBin: item.deletedAt !== null, hasPhase, game },
  };
}
