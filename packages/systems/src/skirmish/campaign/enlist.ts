import type { Campaign } from '../../files/campaign.ts';
import type { FileData } from '../../files/formats.ts';
import { countRank, GRUNTS_PER_CHAMPION, mostGrunts } from '../files/line-up.ts';
import { MAX_RATING } from '../files/model-file.ts';
import { storySchema } from '../files/story-file.ts';
import { closeCrew, DAMAGED, openCrew, ratingOf, refuse, type StoryCrew } from './crew.ts';
import { limitOn } from './factions.ts';

function whyNotNew(crew: StoryCrew): string | undefined {
  const { models, story } = crew;
  const [rating, grunts, most] = [ratingOf(models), countRank(models, 'grunt'), limitOn(crew, 'champions')];
  const isMarked = story.careers.some(({ injuries, upgrades }) => injuries.length + upgrades.length > 0);
  if (isMarked || models.some(({ weapons }) => weapons.some(({ modifications }) => modifications?.length)))
    return 'A new crew has no injuries, Upgrades or modifications';
  if (rating > MAX_RATING) return `A new crew’s Ratings total at most ${MAX_RATING}, not ${rating}`;
  if (countRank(models, 'leader') !== 1) return 'A new crew has exactly one Leader';
  if (grunts > mostGrunts(models)) return `A crew has at most ${GRUNTS_PER_CHAMPION} Grunts per Champion`;
  return models.length - grunts > most
    ? `A new crew has at most ${most} Champions, with its Leader`
    : undefined;
}

/** A crew enters a campaign at Tier 1, with its models, and what it left of its 250 as Caps. */
export function enlist({
  veteran: _veteran,
  faction: _faction,
  ...force
}: FileData): ReturnType<Campaign['enlist']> {
  const crew = openCrew({ ...force, tier: 1 });
  if (!crew) return refuse('campaign', DAMAGED);
  const problem = whyNotNew(crew);
  if (problem) return refuse('campaign', problem);
  const models = crew.models.map((model) => ({ ...model, absent: undefined }));
  const story = storySchema.parse({ caps: MAX_RATING - ratingOf(models), hasBanked: true });
  return { force: closeCrew(force, { ...crew, chems: [], models, story }) };
}
