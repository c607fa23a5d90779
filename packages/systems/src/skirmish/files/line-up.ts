// Which of a crew's models play, and who leads them.
import { best } from '../../common/best.ts';
import { type FileData, unitsIn } from '../../files/formats.ts';
import type { ModelFile } from './model-file.ts';
import { storyOf } from './story-file.ts';

export const GRUNTS_PER_CHAMPION = 5;

type Ranked = readonly { readonly rank?: unknown }[];

export function countRank(models: Ranked, rank: ModelFile['rank']): number {
  return models.filter((model) => model.rank === rank).length;
}

export function mostGrunts(models: Ranked): number {
  return GRUNTS_PER_CHAMPION * (models.length - countRank(models, 'grunt'));
}

export function hasLosses(crew: FileData): boolean {
  const { fallen, hasLosses: isMarked } = storyOf(crew);
  return !!isMarked || !!fallen?.length || unitsIn(crew.models).some(({ absent }) => absent);
}

/** Who may stand in, if there is no Leader: a Champion, or else a Grunt. */
export function standInsAmong<M extends ModelFile>(present: readonly M[]): M[] {
  if (countRank(present, 'leader') > 0) return [];
  const able = present.filter(({ perks }) => !perks?.includes('beast') && !perks?.includes('programmed'));
  const champions = able.filter(({ rank }) => rank === 'champion');
  return champions.length > 0 ? champions : able;
}

/** A Leader's Intelligence picks the Location, and steadies its friends. */
export function bestStandIn<M extends ModelFile>(present: readonly M[]): M | undefined {
  return best(
    standInsAmong(present),
    ({ stats }) => stats?.I ?? 0,
    ({ health }) => health ?? 0,
  );
}

interface Roster {
  readonly models: readonly ModelFile[];
  readonly pictures?: { readonly unit: string; readonly image: string }[] | undefined;
}

/** The Absent stay behind, with their pictures. A stand-in is the Leader for the game. */
export function lineUp(crew: Roster & FileData): Roster {
  const present = crew.models.filter(({ absent }) => !absent);
  const standIn = hasLosses(crew) ? bestStandIn(present) : undefined;
  const isAway = (unit: string): boolean => crew.models.some(({ name, absent }) => absent && name === unit);
  return {
    models: present.map((model) => (model === standIn ? { ...model, rank: 'leader' } : model)),
    ...(crew.pictures && { pictures: crew.pictures.filter(({ unit }) => !isAway(unit)) }),
  };
}
