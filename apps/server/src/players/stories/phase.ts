// The Story Phase of a saved force. All of its state is in the force's own item.
import type { System } from '@sandtable/engine';
import type { PhaseView } from '@sandtable/protocol';
import type {
  Answer,
  Campaign,
  FileData,
  Roller,
  Step,
  Stories,
  StorySummary,
} from '@sandtable/systems/files';
import type { Kysely } from 'kysely';
import { HttpError } from '../../common/http-error.ts';
import { commit } from '../../storage/commit.ts';
import type { ItemId } from '../../storage/item-tables.ts';
import { changeQuery, findItem } from '../../storage/items.ts';
import { asForce, type ForceItem, storiesOf } from '../../storage/saved-force.ts';
import type { Tables } from '../../storage/tables.ts';

type View = PhaseView<StorySummary, Step>;

export interface StoryForce {
  readonly item: ForceItem;
  readonly stories: Stories;
  readonly campaign: Campaign;
}

/** Undefined unless there is such a force, of a system that has stories. */
export async function findStoryForce(
  db: Kysely<Tables>,
  systems: readonly System[],
  id: ItemId,
): Promise<StoryForce | undefined> {
  const stored = await findItem(db, id);
  for (const system of systems) {
    const [item, stories] = [asForce(stored, system), storiesOf(system)];
    if (item && stories) return { item, stories, campaign: await stories.loadCampaign() };
  }
  return undefined;
}

export async function openPhase(
  db: Kysely<Tables>,
  systems: readonly System[],
  id: ItemId,
): Promise<StoryForce> {
  const force = await findStoryForce(db, systems, id);
  if (!force) throw new HttpError(404, 'Your library has no such force with a story');
  if (force.item.deletedAt !== null) throw new HttpError(409, 'This force is in the bin. Restore it first');
  return force;
}

export function phaseView(
  { item, stories, campaign }: StoryForce,
  draft: FileData = item.contents.draft,
): View {
  return {
    name: String(draft.name ?? ''),
    step: campaign.stepOf(draft),
    summary: campaign.summaryOf(draft),
    lastGame: stories.gamesOf(draft).at(-1)?.id,
  };
}

/**
 * Takes an answer once, however often and wherever it is sent. Its dice count only if their result is stored over the
 * version that they were rolled for, and nobody has seen any that do not. `open` reads the force as it now is.
 */
export async function answerPhase(
  db: Kysely<Tables>,
  open: () => Promise<StoryForce>,
  answer: Answer,
  dice: Roller,
): Promise<View> {
  for (;;) {
    const force = await open();
    const { item, campaign } = force;
    const chosen = campaign.choose(item.contents.draft, answer, dice);
    if (chosen.refusal?.rule === 'stale') return phaseView(force);
    if (chosen.refusal) throw new HttpError(409, chosen.refusal.text);
    const changed = await commit(db, [changeQuery(db, item, { ...item.contents, draft: chosen.force })]);
    if (changed > 0) return phaseView(force, chosen.force);
  }
}
