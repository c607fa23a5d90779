import type { Holding } from '../../files/campaign.ts';
import { type FileData, type PastGame, unitsIn } from '../../files/formats.ts';
import type { Chem } from '../crew.ts';
import { countRank, hasLosses, lineUp, mostGrunts } from './line-up.ts';
import type { ModelFile } from './model-file.ts';
import { hasPlayed, storyOf, unsettledGames } from './story-file.ts';
import { chemsAfter, withPoints } from './winnings.ts';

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

/** A point that has been spent is gone, though its game's Story Phase has yet to deduct it. */
export function scoutingLeft(crew: FileData): readonly Holding[] {
  const { scouting } = storyOf(crew);
  const hasPoints = (held: Holding): boolean =>
    typeof held?.location === 'string' && Number.isInteger(held.points) && held.points > 0;
  const held = Array.isArray(scouting) ? scouting.filter(hasPoints) : [];
  return unsettledGames(crew)
    .reduce((left, { location, scoutingSpent }) => withPoints(left, location, -scoutingSpent), held)
    .filter(hasPoints);
}

/** What it has used is gone and what it has found is at hand, though those games' Story Phases have yet to say so. */
export function chemsLeft(crew: FileData): Chem[] {
  const listed = (chems: unknown): Chem[] => (Array.isArray(chems) ? chems : []);
  return unsettledGames(crew).reduce(
    (held, { winnings }) =>
      chemsAfter(held, { used: listed(winnings?.used), found: listed(winnings?.found) }),
    listed(crew.chems),
  );
}

/** The models that play, as they now are. It takes any draft. */
export function redact(crew: FileData): FileData {
  const { story: _story, faction: _faction, ...rest } = crew;
  const playing = lineUp({ ...crew, models: unitsIn(crew.models) as readonly ModelFile[] });
  const scouting = scoutingLeft(crew);
  const story = {
    ...(scouting.length > 0 && { scouting }),
    ...(hasPlayed(crew) && { games: [SOME_GAME] }),
    ...(hasLosses(crew) && needsExcuse(playing.models) && { hasLosses: true }),
  };
  return {
    ...rest,
    ...playing,
    ...(unsettledGames(crew).length > 0 && { chems: chemsLeft(crew) }),
    models: playing.models.map(withoutHistory),
    ...(Object.keys(story).length > 0 && { story }),
  };
}
