import { type FileData, type PastGame, unitsIn } from '../../files/formats.ts';
import { countRank, hasLosses, lineUp, mostGrunts } from './line-up.ts';
import type { ModelFile } from './model-file.ts';
import { hasPlayed, storyOf } from './story-file.ts';

/** A placeholder for a crew's games: it shows that there are some, and reveals nothing about them. */
const SOME_GAME: PastGame = {
  id: '',
  date: '',
  scenario: '?',
  location: '?',
  opponent: '',
  result: 'drawn',
  score: [0, 0],
  gains: '',
};

function withoutHistory({ absent: _absent, ...model }: ModelFile): FileData {
  const weapons = unitsIn(model.weapons).map(({ modifications: _modifications, ...weapon }) => weapon);
  return model.weapons ? { ...model, weapons } : model;
}

function needsExcuse(models: readonly ModelFile[]): boolean {
  const isLed = models.some(({ rank, health }) => rank === 'leader' && health > 1);
  return !isLed || countRank(models, 'grunt') > mostGrunts(models);
}

/** The models that play, as they now are. It takes any draft. */
export function redact(crew: FileData): FileData {
  const { story: _story, faction: _faction, ...rest } = crew;
  const playing = lineUp({ ...crew, models: unitsIn(crew.models) as readonly ModelFile[] });
  const scouting = unitsIn(storyOf(crew).scouting).filter((held) => Number(held?.points) > 0);
  const story = {
    ...(scouting.length > 0 && { scouting }),
    ...(hasPlayed(crew) && { games: [SOME_GAME] }),
    ...(hasLosses(crew) && needsExcuse(playing.models) && { hasLosses: true }),
  };
  return {
    ...rest,
    ...playing,
    models: playing.models.map(withoutHistory),
    ...(Object.keys(story).length > 0 && { story }),
  };
}
